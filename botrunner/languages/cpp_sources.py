"""Works out how to build a C++ project, which has no makefile that we could follow."""

import posixpath
import re
from dataclasses import dataclass

from botproject.layout import language_of
from botrunner.files import ProjectFolder

_INCLUDE = re.compile(rb'#[ \t]*include[ \t]*([<"])([^>"\n]{1,300})[>"]')
_COMMENT = re.compile(rb"//.*|/\*(?s:.*?)(?:\*/|\Z)")
_MAIN = re.compile(rb"\b(?:int|int32_t|signed|auto|void)\s{1,80}main\s{0,80}\(")
_TEST = re.compile(r"(?:^|[/_.-])tests?[/_.-]", re.I)
_KIT_COPY = re.compile(rb"\bkobAnswer\b")
# For each file, as this search runs outside the sandbox and its limits.
_SEARCHED_BYTES, _MOST_INCLUDES = 2**20, 500
_HEADER_EXTENSIONS = (".h", ".hh", ".hpp", ".hxx", ".inc", ".inl", ".ipp", ".tpp")


@dataclass(frozen=True)
class Sources:
    """The files to compile beside the entry point."""

    linked: tuple[str, ...] = ()
    doubtful: tuple[str, ...] = ()
    """Those that look like tests or programs of their own. They are tried only if the others lack something."""
    options: tuple[str, ...] = ()
    """The folders to search for headers."""


def find_sources(project: ProjectFolder) -> Sources:
    entry, *others = project.names
    compiled = [name for name in others if language_of(name) == "cpp"]
    headers = [name for name in others if name.lower().endswith(_HEADER_EXTENSIONS)]
    texts = {
        name: _COMMENT.sub(b" ", (project.path / name).read_bytes()[:_SEARCHED_BYTES])
        for name in (entry, *compiled, *headers)
    }
    doubtful = {name for name in compiled if _TEST.search(name) or _MAIN.search(texts[name])}
    left_out = {name for name in compiled if _KIT_COPY.search(texts[name])}

    # Each path by each of its endings, the shallowest first, since an #include may give any of them.
    by_ending: dict[str, str] = {}
    for name in sorted(project.names, key=lambda name: name.count("/")):
        for depth in range(name.count("/") + 1):
            by_ending.setdefault(name.split("/", depth)[-1], name)

    names = set(project.names)
    options: dict[str, None] = {}
    for name, text in texts.items():
        for bracket, raw in _INCLUDE.findall(text)[:_MOST_INCLUDES]:
            wanted = posixpath.normpath(raw.decode(errors="replace"))
            found = posixpath.normpath(posixpath.join(posixpath.dirname(name), wanted))
            if bracket == b"<" or found not in names:
                if not (found := by_ending.get(wanted, "")):
                    continue
                # After the system's, so that a bot's own time.h doesn't hide the real one.
                option = "-idirafter" if bracket == b"<" else "-iquote"
                options[f"{option}{project.path / found.removesuffix(wanted)}"] = None
            if found == entry:
                left_out.add(name)
            elif name not in doubtful:
                left_out.add(found)
    kept = [name for name in compiled if name not in left_out]
    return Sources(
        linked=tuple(name for name in kept if name not in doubtful),
        doubtful=tuple(name for name in kept if name in doubtful),
        options=tuple(options),
    )
