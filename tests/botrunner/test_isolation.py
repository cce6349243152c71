"""The parts of the sandbox that a whole runner can't be made to show."""

import ctypes
import os
import subprocess
import sys
import sysconfig
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import orjson
import pytest

from botrunner.canary import verify_isolation
from botrunner.errors import RunnerError
from botrunner.languages.python import Python
from botrunner.process import BotProcess
from botrunner.sandbox import seccomp
from botrunner.sandbox.bubblewrap import Bubblewrap
from botrunner.sandbox.interpreter import bare_python
from botrunner.sandbox.landlock import Landlock
from botrunner.sandbox.spawner import Spawner, confiner_for
from botrunner.sandbox.workspace import Workspace
from tests.botrunner.service import ISOLATIONS, ROOT
from tests.support.needs import need


class Parts:
    def __init__(self, hidden, name, version=None):
        self.workspace = Workspace(hidden)
        python = bare_python(self.workspace)
        confiner = confiner_for(self.workspace, python)
        self.kit = Python().prepare(self.workspace, python).player
        try:
            isolation = (
                Landlock(self.workspace, version) if name == "landlock" else Bubblewrap(self.workspace, confiner)
            )
            self.spawner = Spawner(self.workspace, confiner, isolation)
            verify_isolation(self.spawner, self.kit, self.workspace)
        except RunnerError as error:
            self.workspace.close()
            need(False, f"{name} ({error})")

    def allow(self, tree):
        self.kit = replace(self.kit, trees=(*self.kit.trees, tree))

    def evaluate(self, expression):
        source = f"import os\ndef move(state): return {expression}"
        code = orjson.dumps({"source": source, "project": False, "reusable": False})
        with closing(BotProcess(self.spawner.spawn(self.kit), code)) as bot:
            return bot.move(b"{}", 1000)

    def close(self):
        self.spawner.close()
        self.workspace.close()


@pytest.fixture
def library(public_folder):
    """A tree that bots may read, with a file that they could write but for the sandbox."""
    (public_folder / "library").write_text("public")
    (public_folder / "library").chmod(0o666)
    return public_folder / "library"


@pytest.mark.parametrize("isolation", ISOLATIONS)
def test_the_data_folder_is_hidden_even_within_a_readable_tree(isolation, public_folder, data_folder, library):
    shortcut = public_folder / f"shortcut-{isolation}"
    shortcut.symlink_to(data_folder)
    with closing(Parts(shortcut, isolation)) as parts:
        parts.allow(public_folder)
        verify_isolation(parts.spawner, parts.kit, parts.workspace)
        assert parts.evaluate(f"open('{library}').read()").answer == "public"
        for folder in (data_folder, shortcut):
            assert parts.evaluate(f"open('{folder}/secret').read()").fault == "crash"
            assert not parts.evaluate(f"os.listdir('{folder}')").answer


@pytest.mark.parametrize("isolation", ISOLATIONS)
def test_the_canary_notices_a_leak(isolation, data_folder):
    with closing(Parts(data_folder, isolation)) as parts:
        parts.allow(data_folder / "secret")
        with pytest.raises(RunnerError, match="the canary could read the data folder"):
            verify_isolation(parts.spawner, parts.kit, parts.workspace)


@pytest.mark.parametrize("version", [1, 2, 3])
def test_older_landlock_holds(version, data_folder, library):
    need(ctypes.CDLL(None).syscall(444, None, 0, 1) >= version, f"Landlock {version}")
    with closing(Parts(data_folder, "landlock", version)) as parts:
        parts.allow(library)
        for attempt in ("os.open({}, os.O_RDONLY | os.O_TRUNC)", "os.truncate({}, 0)", "open({}, 'w').close()"):
            assert parts.evaluate(attempt.format(repr(str(library)))).fault == "crash"
        assert parts.evaluate(f"open('{library}').read()").answer == "public"
        assert parts.evaluate("open('input.txt', 'w').write('mine')").answer == 4


@pytest.mark.skipif(os.geteuid() != 0, reason="only root's bots run as another user")
def test_a_mirrored_interpreter_leaves_out_the_data_folder():
    hidden = Path(sysconfig.get_path("stdlib")).resolve() / "wsgiref"
    with closing(Workspace(hidden)) as workspace:
        mirror = workspace.mirror(hidden.parent, [hidden, hidden.with_name("json")])
        assert [entry.name for entry in mirror.iterdir()] == ["json"]


def test_a_living_runners_folder_is_no_leftover():
    with closing(Workspace(None)) as first, closing(Workspace(None)):
        assert first.path.exists()
    assert not first.path.exists()


def test_the_filter_builds_for_both_architectures_from_real_names():
    filters = {seccomp.compile_filter(1, architecture) for architecture in ("x86_64", "aarch64")}
    assert len(filters) == 2
    library = ctypes.CDLL("libseccomp.so.2")
    x86_64 = library.seccomp_arch_resolve_name(b"x86_64")
    names = {name for _, name, _ in seccomp._rules(1)}
    assert [name for name in names if library.seccomp_syscall_resolve_name_arch(x86_64, name.encode()) < 0] == []


def test_without_linux_the_runner_says_where_to_go():
    script = """
import sys
from botrunner.app import create_app
from botrunner.runner import Runner
sys.platform = "darwin"
print(Runner().abilities().model_dump_json())
"""
    output = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, check=True).stdout
    abilities = orjson.loads(output)
    assert abilities["isolation"] is None
    assert all(word in abilities["problem"] for word in ("Linux", "Docker", "WSL2"))
    assert not any(language["available"] for language in abilities["languages"])
