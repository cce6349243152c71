"""Small bots that misbehave, under each isolation, as root and not."""

import os
import re
import secrets
import select
import signal
import socket
import subprocess
import textwrap
from pathlib import Path

import psutil
import pytest

from tests.botrunner.service import (
    REPLY_CHANNEL,
    Service,
    cpp,
    eventually,
    gone,
    java,
    javascript,
    lose,
    python,
    question,
)

GOOD = python("def move(state): return 'up'")


def doing(body):
    imports = "import ctypes, fcntl, mmap, os, resource, signal, socket, sys, threading, time"
    return python(f"{imports}\ndef move(state):\n{textwrap.indent(textwrap.dedent(body), '    ')}")


def java_doing(body):
    return java(f"class B {{ Object move(kob.State state) throws Exception {{ {body} }} }}")


def own_file(runner, path):
    """A file of the user that bots run as, so that its permissions would let them do anything."""
    path.write_text("precious")
    path.chmod(0o644)
    if os.geteuid() == 0:
        os.chown(path, runner.user or 65534, -1)
    return path


PYTHON_FAULTS = {
    "raise": ("raise KeyError('oops')", "crash", "KeyError: 'oops'"),
    "exit": ("os._exit(3)", "crash", "status 3"),
    "segfault": ("ctypes.string_at(0)", "crash", "Segmentation fault"),
    "pass for killed": ("os._exit(137)", "crash", "signal"),
    "memory at once": ("return len(bytearray(512 * 2**20))", "memory", "MemoryError"),
    "memory by bits": ("state['kept'] = k = []\nfor _ in range(5400): k.append(bytes(100_000))", "memory", "Memory"),
    "shared memory": ("mmap.mmap(-1, 4096)", "crash", "OSError"),
    "memory file": ("return 1 / (ctypes.CDLL(None).memfd_create(b'x', 0) + 1)", "crash", "ZeroDivisionError"),
    "fork": ("if os.fork() == 0: os._exit(0)", "crash", "PermissionError"),
    "exec": ("os.execv(sys.executable, [sys.executable, '-V'])", "crash", "OSError"),
    "threads": (
        "threading.stack_size(2**18)\n"
        "for _ in range(60): threading.Thread(target=time.sleep, args=(60,), daemon=True).start()",
        "crash",
        "thread",
    ),
    "open files": ("return [os.dup(1) for _ in range(100)]", "crash", "Too many open files"),
    "new file": ("open('notes', 'w')", "crash", "notes"),
    "big file": ("with open('input.txt', 'w') as file: file.write('x' * 100_000)", "crash", "File too large"),
    "long answer": ("return 'x' * 5000", "output", "4 KB"),
    "flood the channel": (f"for _ in range(1000): os.write({REPLY_CHANNEL}, b'x' * 1000)", "output", "4 KB"),
    "installed package": ("import fastapi", "crash", "No module named 'fastapi'"),
}


@pytest.fixture(params=["one file", "project"])
def shaped(request, each_runner):
    """Leaves a bot as it is, or gives it further files, for which the sandbox makes another working folder."""
    files = {"data/book.txt": "e4"} if request.param == "project" else {}
    return lambda bot: each_runner.with_files(bot, files)


@pytest.mark.parametrize("name", PYTHON_FAULTS)
def test_a_python_bot_loses_only_its_own_match(each_runner, shaped, name):
    body, fault, cause = PYTHON_FAULTS[name]
    decision = lose(each_runner, shaped(doing(body)))
    assert (decision["fault"], cause in decision["detail"]) == (fault, True), decision


@pytest.mark.parametrize(
    ("body", "fault"),
    [
        pytest.param("while True: pass", "time", id="loop"),
        pytest.param("while True: os.sched_yield()", "time", id="yield"),
        pytest.param("while True: print('x' * 999)", "time", id="flood"),
        pytest.param("time.sleep(60)", "stalled", id="sleep"),
    ],
)
def test_a_bot_that_never_answers_is_ended(each_runner, body, fault):
    _, decision = each_runner.play(doing(f"if not state: return 0\n{body}"), {}, {"go": True}, time_ms=100)
    assert (decision["fault"], decision["limit_ms"]) == (fault, 100)
    assert (decision["cpu_ms"] > 100) == (fault == "time")
    assert len(decision["prints"]) < 65 * 1024
    assert each_runner.descendants() == []


JAVA_FAULTS = {
    "memory": (
        "var kept = new long[40][]; for (int i = 0; i < 40; i++) kept[i] = new long[1 << 20]; return 0;",
        "memory",
        "OutOfMemoryError",
    ),
    "process": ('return new ProcessBuilder("/bin/true").start().waitFor();', "crash", "IOException"),
    "file": ('return new java.io.FileInputStream(state.getString("file")).read();', "crash", "FileNotFound"),
    "port": ('return new java.net.Socket("127.0.0.1", state.getInt("port")).getPort();', "crash", "SocketException"),
}


def test_a_java_bot_loses_only_its_own_match(each_runner, data_folder):
    each_runner.require("java")
    cases = "".join(f'if (state.has("do {name}")) {{ {body} }}' for name, (body, _, _) in JAVA_FAULTS.items())
    bot = java_doing(cases + 'if (state.has("loop")) while (true) {} return 0;')
    with socket.create_server(("127.0.0.1", 0)) as listener:
        targets = {"file": str(data_folder / "secret"), "port": listener.getsockname()[1]}
        for name, (_, fault, cause) in JAVA_FAULTS.items():
            decision = lose(each_runner, bot, {f"do {name}": True, **targets})
            assert (decision["fault"], cause in decision["detail"]) == (fault, True), decision
        assert select.select([listener], [], [], 0)[0] == []
    assert [d["fault"] for d in each_runner.play(bot, {}, {"loop": True}, time_ms=100)] == [None, "time"]


JAVASCRIPT_FAULTS = {
    "heap": ("for (const kept = []; ; ) kept.push(new Array(1e6).fill(0.5));", "memory", "memory"),
    "buffer": ("return new Uint8Array(2 ** 30).length;", "memory", "allocation failed"),
    "process": ('require("child_process").execFileSync(process.execPath, ["-v"]);', "crash", "spawnSync"),
    "read": ('return fs.readFileSync(state.file, "utf8");', "crash", "secret"),
    "write": ('fs.writeFileSync("notes", "x");', "crash", "notes"),
    "signal": ("process.kill(state.pid, 0);", "crash", "EPERM"),
}


def test_a_javascript_bot_loses_only_its_own_match(each_runner, data_folder):
    each_runner.require("javascript")
    cases = "".join(f'if (state.do == "{name}") {{ {body} }}' for name, (body, _, _) in JAVASCRIPT_FAULTS.items())
    bot = javascript(f"""const fs = require("fs");
        function move(state) {{
            if (state.port) require("net").connect(state.port, "127.0.0.1");
            {cases} while (state.loop); return 0;
        }}""")
    targets = {"file": str(data_folder / "secret"), "pid": each_runner.process.pid}
    for name, (_, fault, cause) in JAVASCRIPT_FAULTS.items():
        decision = lose(each_runner, bot, {"do": name, **targets})
        assert (decision["fault"], cause in decision["detail"]) == (fault, True), decision
    with socket.create_server(("127.0.0.1", 0)) as listener:
        decisions = each_runner.play(bot, {"port": listener.getsockname()[1]}, {"loop": True}, time_ms=100)
        assert [decision["fault"] for decision in decisions] == [None, "time"]
        assert select.select([listener], [], [], 0)[0] == []


CPP_FAULTS = {
    "memory": ("static std::vector<char> kept(300 << 20); return kept[1];", "memory", "bad_alloc"),
    "process": ("pid_t child = fork(); if (!child) _exit(0); assert(child > 0);", "crash", "child > 0"),
    "read": ('assert(open(state.getString("file").c_str(), O_RDONLY) >= 0);', "crash", "O_RDONLY"),
    "write": ('assert(open("notes", O_WRONLY | O_CREAT, 0600) >= 0);', "crash", "notes"),
    "own code": ("Dl_info own; dladdr((void*)move, &own); assert(open(own.dli_fname, O_RDWR) >= 0);", "crash", "RDWR"),
    "socket": ("assert(socket(AF_INET, SOCK_STREAM, 0) >= 0);", "crash", "AF_INET"),
    "signal": ('assert(kill(state.getInt("pid"), 0) == 0);', "crash", "kill"),
}


def test_a_cpp_bot_loses_only_its_own_match(each_runner, data_folder):
    each_runner.require("cpp")
    headers = "".join(
        f"#include <{name}.h>\n" for name in ("assert", "dlfcn", "fcntl", "signal", "sys/socket", "unistd")
    )
    cases = "".join(f'if (state.has("do {name}")) {{ {body} }}' for name, (body, _, _) in CPP_FAULTS.items())
    bot = cpp(f'{headers}int move(const kob::State& state) {{ {cases} while (state.has("loop")); return 0; }}')
    targets = {"file": str(data_folder / "secret"), "pid": each_runner.process.pid}
    for name, (_, fault, cause) in CPP_FAULTS.items():
        decision = lose(each_runner, bot, {f"do {name}": True, **targets})
        assert (decision["fault"], cause in decision["detail"]) == (fault, True), decision
    assert [d["fault"] for d in each_runner.play(bot, {}, {"loop": True}, time_ms=100)] == [None, "time"]


@pytest.mark.parametrize("form", ['#include "{}"', 'asm(".incbin \\"{}\\"");'], ids=["include", "incbin"])
def test_the_cpp_compiler_cannot_read_the_hosts_files(each_runner, data_folder, public_folder, form):
    each_runner.require("cpp")
    (public_folder / "outside").write_text("// precious")
    (public_folder / "outside").chmod(0o644)
    for file in (data_folder / "secret", public_folder / "outside"):
        build = each_runner.compile(cpp(f"{form.format(file)}\nint move(const kob::State&) {{ return 0; }}"))
        (diagnostic,) = build["diagnostics"]
        assert re.search("No such file|Permission denied|not found", diagnostic["message"])


@pytest.mark.parametrize(
    "body",
    [
        "return open(path).read()",
        "open(path, 'a').write('x')",
        "os.open(path, os.O_RDONLY | os.O_TRUNC)",
        "os.truncate(path, 0)",
        "os.chmod(path, 0o777)",
        "os.utime(path, (0, 0))",
        "os.unlink(path)",
        "os.rename(path, path + '.moved')",
    ],
)
def test_host_files_are_out_of_reach(each_runner, shaped, public_folder, body):
    canary = own_file(each_runner, public_folder / "canary")
    before = canary.stat()
    decision = lose(each_runner, shaped(doing(f"path = state['path']\n{body}")), {"path": str(canary)})
    assert "[Errno" in decision["detail"]
    assert (canary.stat().st_ctime_ns, canary.read_text()) == (before.st_ctime_ns, "precious")


@pytest.mark.parametrize("body", ["open(state['data'] + '/secret').read()", "os.listdir(state['data'])"])
def test_the_data_folder_is_out_of_reach(each_runner, shaped, data_folder, body):
    assert "[Errno" in lose(each_runner, shaped(doing(f"return {body}")), {"data": str(data_folder)})["detail"]


def test_other_bots_builds_are_out_of_reach(each_runner):
    decision = lose(each_runner, doing("return os.listdir(os.path.dirname(sys.argv[0]) + '/../builds')"))
    assert "[Errno" in decision["detail"]


@pytest.mark.parametrize(
    "body",
    [
        "open('book.txt', 'a').write('x')",
        "os.open('book.txt', os.O_RDONLY | os.O_TRUNC)",
        "os.chmod('book.txt', 0o666)",
        "os.unlink('book.txt')",
        "os.rename('input.txt', 'book.txt')",
        "os.link('book.txt', 'copy.txt')",
        "open('bot.py', 'w')",
        "import numpy; open(numpy.__file__, 'a')",
    ],
)
def test_a_project_cannot_change_its_files(each_runner, body):
    assert "[Errno" in lose(each_runner, each_runner.with_files(doing(body), {"book.txt": "e4"}))["detail"]
    reader = each_runner.with_files(doing("return open('book.txt').read()"), {"book.txt": "e4"})
    assert each_runner.move(reader)["answer"] == "e4"


def test_a_bot_cannot_read_anothers_files(each_runner, shaped):
    secret = f"the weights {secrets.token_hex()}".encode()
    victim = question(each_runner.with_files(GOOD, {"weights.txt": secret}))
    each_runner.decide(victim)
    (process,) = each_runner.bots()
    workspace = Path(process.cmdline()[-1]).parents[1]
    copies = [*workspace.glob("*/weights.txt"), workspace / "files" / victim["bot"]["files"]["weights.txt"]]
    assert [copy.read_bytes() for copy in copies] == [secret] * len(copies) != [secret]
    reader = doing("""
        def works(attempt, path):
            try: return bool(attempt(path))
            except OSError: return False
        read = [path for path in state["files"] if works(open, path)]
        return read + [path for path in state["folders"] if works(os.listdir, path)]
    """)
    files = [*map(str, copies), f"/proc/{process.pid}/cwd/weights.txt", "weights.txt"]
    state = {"files": files, "folders": [str(copy.parent) for copy in copies]}
    assert each_runner.move(shaped(reader), state)["answer"] == []
    each_runner.release(victim["key"])


def test_a_listener_gets_no_call(each_runner, shaped):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        bot = shaped(doing("socket.socket().connect(('127.0.0.1', state['port']))"))
        assert "PermissionError" in lose(each_runner, bot, {"port": listener.getsockname()[1]})["detail"]
        assert select.select([listener], [], [], 0)[0] == []


@pytest.mark.parametrize(
    "body",
    [
        "os.kill(state['pid'], signal.SIGKILL)",
        "resource.prlimit(state['pid'], resource.RLIMIT_NOFILE, (3, 3))",
        "fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, state['pid'])",
        "return open(f\"/proc/{state['pid']}/environ\").read()",
    ],
)
def test_other_processes_are_out_of_reach(each_runner, body):
    user = (each_runner.user or 65534) if os.geteuid() == 0 else None
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE, user=user, group=user) as other:
        assert "[Errno" in lose(each_runner, doing(body), {"pid": other.pid})["detail"]
    assert other.returncode == 0


def test_a_bot_is_not_root_and_has_none_of_our_environment(each_runner):
    seat = question(doing("return list(os.environ)"))
    (decision,) = each_runner.decide(seat)
    (bot,) = each_runner.bots()
    assert 0 not in (*bot.uids(), *bot.gids())
    assert re.search(r"CapPrm:\t0+\n", Path(f"/proc/{bot.pid}/status").read_text())
    assert not [name for name in decision["answer"] if name.startswith("KOB_") or name in ("PATH", "HOME")]
    each_runner.release(seat["key"])


def test_a_bot_is_stopped_between_turns_and_cannot_set_a_timer_to_wake(each_runner):
    bot = doing("""
        threading.Thread(target=time.sleep, args=(60,), daemon=True).start()
        return ctypes.CDLL('librt.so.1').timer_create(1, None, ctypes.byref(ctypes.c_void_p()))
    """)
    seat = question(bot)
    assert each_runner.decide(seat)[0]["answer"] == -1
    (process,) = each_runner.bots()
    eventually(lambda: all(psutil.Process(t.id).status() == psutil.STATUS_STOPPED for t in process.threads()))
    each_runner.release(seat["key"])


def test_a_bot_that_the_host_kills_is_not_at_fault(each_runner):
    seat = question(GOOD)
    each_runner.decide(seat)
    each_runner.bots()[0].kill()
    assert each_runner.ask(seat | {"state": {"step": 2}}).status_code == 503
    assert each_runner.descendants() == []


def test_nothing_outlives_a_killed_runner(setup):
    clinging = doing("signal.signal(signal.SIGHUP, signal.SIG_IGN)\nreturn ctypes.CDLL(None).prctl(1, 0, 0, 0, 0)")
    house = {"game": "snake", "name": "easy"}
    with Service(**setup) as runner:
        assert runner.require().decide(question(clinging))[0]["answer"] == -1
        runner.ask(question(house))
        processes = runner.descendants()
        (bot,) = runner.bots()
        workspace = Path(bot.cmdline()[-1]).parents[1]
        eventually(lambda: bot.status() == psutil.STATUS_STOPPED)
        runner.process.send_signal(signal.SIGKILL)
        eventually(lambda: all(map(gone, processes)))
    with Service(**setup):
        eventually(lambda: not workspace.exists())
