"""The uvicorn internals that servicekit/uvicorn_internals.py relies on are as it expects, and nothing else uses any."""

import ast
import importlib
import inspect
import pkgutil
import tomllib

import pytest
import uvicorn

from tests.support.paths import ROOT

OURS = "servicekit/uvicorn_internals.py"
PROTOCOL = "uvicorn.protocols.websockets.websockets_sansio_impl.WebSocketsSansIOProtocol"
BASES = {"DirectWebSocket": PROTOCOL, "HookedServer": "uvicorn.Server"}
"""The base of each of our classes."""
OVERRIDDEN = {
    "DirectWebSocket": {
        "data_received": "def (self, data)",
        "handle_connect": "def (self, event)",
        "handle_ping": "def (self)",
        "send_receive_event_to_app": "def (self)",
        "start_keepalive": "def (self)",
    },
    "HookedServer": {"shutdown": "async def (self, sockets=None)"},
}
ATTRIBUTES = {
    "DirectWebSocket": {
        "close_sent",
        "conn",
        "frames",
        "loop",
        "queue",
        "request",
        "response",
        "scope",
        "transport",
        "writable",
    },
    "HookedServer": set(),
}
CALLED_BY_ASYNCIO = {"data_received"}


def changed(what):
    return f"In uvicorn {uvicorn.__version__}, {what}. Adapt {OURS}, and then the tables in this test."


def base_of(name):
    """Import a base by its name, as our module cannot be imported once a base is gone."""
    module, _, attribute = BASES[name].rpartition(".")
    try:
        return getattr(importlib.import_module(module), attribute)
    except (ImportError, AttributeError):
        pytest.fail(changed(f"{BASES[name]} is gone"), pytrace=False)


def our_classes():
    """Return our classes that have a base."""
    body = ast.parse((ROOT / OURS).read_text()).body
    return {node.name: node for node in body if isinstance(node, ast.ClassDef) and node.bases}


def source_of(base):
    """Return the syntax tree of a uvicorn class, together with those of its bases in uvicorn."""
    classes = [each for each in base.__mro__ if each.__module__.startswith("uvicorn")]
    return ast.parse("\n".join(map(inspect.getsource, classes)))


def attributes_of_self(tree, context=ast.expr_context):
    """Return each name that appears as `self.name`. With `ast.Store`, only those that are assigned."""
    return {
        node.attr
        for node in ast.walk(tree)
        if isinstance(node, ast.Attribute) and ast.unparse(node.value) == "self" and isinstance(node.ctx, context)
    }


def names_defined_in(node):
    """Return the methods and class attributes of a class."""
    methods = {each.name for each in node.body if isinstance(each, ast.FunctionDef | ast.AsyncFunctionDef)}
    targets = [target for each in node.body if isinstance(each, ast.Assign) for target in each.targets]
    targets += [each.target for each in node.body if isinstance(each, ast.AnnAssign)]
    return methods | set(map(ast.unparse, targets))


def signature_of(method):
    bare = [each.replace(annotation=each.empty) for each in inspect.signature(method).parameters.values()]
    return f"{'async def' if inspect.iscoroutinefunction(method) else 'def'} {inspect.Signature(bare)}"


@pytest.mark.parametrize(("name", "method"), [(name, method) for name in BASES for method in OVERRIDDEN[name]])
def test_a_method_that_we_override_keeps_its_signature_and_is_still_called(name, method):
    base, expected = base_of(name), OVERRIDDEN[name][method]
    where = f"{base.__name__}.{method}"
    assert hasattr(base, method), changed(f"{where} is gone")
    found = signature_of(getattr(base, method))
    assert found == expected, changed(f"{where} is `{found}` and no longer `{expected}`")
    assert method in attributes_of_self(source_of(base)) | CALLED_BY_ASYNCIO, changed(f"nothing calls {where}")


@pytest.mark.parametrize(("name", "attribute"), [(name, each) for name in BASES for each in sorted(ATTRIBUTES[name])])
def test_an_attribute_that_we_use_is_still_set(name, attribute):
    base = base_of(name)
    assert attribute in attributes_of_self(source_of(base), ast.Store), changed(f"{base.__name__}.{attribute} is gone")


def test_uvicorn_asks_no_more_of_its_queue_than_our_stand_in_has():
    attributes = (node for node in ast.walk(source_of(base_of("DirectWebSocket"))) if isinstance(node, ast.Attribute))
    used = {node.attr for node in attributes if ast.unparse(node.value) == "self.queue"}
    # It asks `empty` only after pausing for a message, which the direct path never queues.
    assert used == {"put_nowait", "get", "empty"}, changed(f"the protocol calls {sorted(used)} on its queue")


@pytest.mark.parametrize("name", BASES)
def test_no_name_of_our_own_replaces_one_of_uvicorns(name):
    base, own = base_of(name), names_defined_in(our_classes()[name]) - OVERRIDDEN[name].keys()
    clashes = sorted(own & {*dir(base), *attributes_of_self(source_of(base))})
    assert not clashes, changed(f"{base.__name__} has {clashes}, which {name} defines and OVERRIDDEN does not list")


def test_the_tables_in_this_test_list_all_that_we_use():
    classes = our_classes()
    assert classes.keys() == BASES.keys(), f"BASES does not list the classes in {OURS}."
    for name, node in classes.items():
        defined = names_defined_in(node)
        assert BASES[name].endswith(ast.unparse(node.bases[0])), f"{name} in {OURS} has another base than BASES says."
        assert defined >= OVERRIDDEN[name].keys(), f"OVERRIDDEN lists a method that {name} in {OURS} lacks."
        assert attributes_of_self(node) - defined == ATTRIBUTES[name], f"{name} in {OURS} differs from ATTRIBUTES."


def dotted_names(tree):
    """Yield the line and the full name of all that a module imports, or reaches with a dot."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((node.lineno, alias.name) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from ((node.lineno, f"{node.module}.{alias.name}") for alias in node.names)
        elif isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
            yield node.lineno, f"{node.value.id}.{node.attr}"


def test_no_other_source_module_imports_a_submodule_of_uvicorn():
    submodules = tuple(f"uvicorn.{each.name}." for each in pkgutil.iter_modules(uvicorn.__path__))
    folders = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["mypy"]["files"]
    uses = [
        f"{file.relative_to(ROOT).as_posix()}:{line} uses {name}"
        for folder in folders
        for file in (ROOT / folder).rglob("*.py")
        if "uvicorn" in (source := file.read_text("utf-8"))
        for line, name in dotted_names(ast.parse(source))
        if f"{name}.".startswith(submodules)
    ]
    elsewhere = [use for use in uses if not use.startswith(f"{OURS}:")]
    assert not elsewhere, f"Only {OURS} may use uvicorn's submodules, but {', and '.join(elsewhere)}."
    assert uses, f"The search does not even find the import in {OURS}."
