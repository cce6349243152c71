"""Lists the benchmarks, or runs one."""

import ast
import runpy
import sys
from pathlib import Path


def _summaries() -> dict[str, str]:
    """Return the first line of each benchmark's docstring. The sources are parsed, as importing takes seconds."""
    summaries = {}
    folder = Path(__file__).parent
    paths = {path.stem: path for path in folder.glob("[!_]*.py")}
    paths |= {path.parent.name: path for path in folder.glob("*/__main__.py")}
    for name, path in sorted(paths.items()):
        module = ast.parse(path.read_bytes())
        if any(isinstance(node, ast.FunctionDef) and node.name == "main" for node in module.body):
            summaries[name] = (ast.get_docstring(module) or "").partition("\n")[0]
    return summaries


def main() -> None:
    summaries = _summaries()
    width = max(map(len, summaries)) + 2
    listing = "\n".join(f"  {name:{width}}{summary}" for name, summary in summaries.items())
    usage = f"Usage: scripts/bench NAME [options]\n\n{listing}"
    name = sys.argv.pop(1) if sys.argv[1:] else "--help"
    if name in summaries:
        runpy.run_module(f"benchmarks.{name}", run_name="__main__", alter_sys=True)
    elif name in ("-h", "--help"):
        print(usage)
    else:
        sys.exit(f"There is no benchmark called {name}.\n{usage}")


if __name__ == "__main__":
    main()
