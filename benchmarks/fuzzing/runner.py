"""Runs one target in a child process under the caps, and collects what fails."""

import math
import multiprocessing
import os
import resource
import signal
import tempfile
import time
import traceback
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, field
from multiprocessing.connection import Connection
from typing import NamedTuple

import hypothesis
from hypothesis.strategies import SearchStrategy

MEMORY_MEGABYTES = 1024
_STALL_SECONDS = 120
"""For a parser that waits without computing, or computes in a process of its own."""
_BATCH = 250


class Parser(NamedTuple):
    inputs: SearchStrategy[bytes]
    check: Callable[[bytes], bool]
    """Returns whether the input was accepted. Any exception is a finding."""
    valid: bytes
    """The first input. It must be accepted, or a parser that refuses everything would pass."""


Target = Callable[[], AbstractContextManager[Parser]]
"""It is entered before the caps apply, since sanitizers and the JVM reserve far more address space than they use."""


def check_message(*texts: str) -> None:
    """Assert that a refusal's text can be sent, and does not repeat a long input."""
    assert len("".join(texts).encode()) < 10_000, "the message is too long"


class Plan(NamedTuple):
    seed: int
    seconds: float
    cases: int | None
    """If given, it takes the place of `seconds`."""
    replayed: bytes | None
    """If given, it is the only input."""
    cpu_seconds: int
    """The cap for one input."""


class Finding(NamedTuple):
    data: bytes
    report: str


@dataclass
class Outcome:
    inputs: int = 0
    accepted: int = 0
    slowest: float = 0
    """The most CPU seconds that one input took, in the child and in the programs that it waited for."""
    findings: dict[str, Finding] = field(default_factory=dict)
    """The shortest input for each kind of exception and place."""


class _Checked(NamedTuple):
    accepted: bool
    seconds: float
    place: str = ""
    """The exception's type and line, if there was one."""
    report: str = ""


def fuzz(target: Target, plan: Plan) -> Outcome:
    """Run the target in a child process. An input that kills the child ends the run."""
    context = multiprocessing.get_context("fork")
    receiver, sender = context.Pipe(duplex=False)
    scratch = tempfile.TemporaryDirectory()  # Ours, since a child that is killed removes nothing.
    child = context.Process(target=_serve, args=(sender, scratch.name, target, plan))
    child.start()
    sender.close()
    outcome, pending = Outcome(), None
    try:
        with suppress(EOFError):
            while True:
                pending = receiver.recv_bytes()
                outcome.inputs += 1
                _add(outcome, pending, receiver.recv())
                pending = None
        child.join()
    finally:
        assert child.pid
        with suppress(ProcessLookupError):
            os.killpg(child.pid, signal.SIGKILL)
        scratch.cleanup()
    if pending is not None:
        status = child.exitcode or 0
        cause = signal.strsignal(-status) if status < 0 else f"exit status {status}"
        outcome.findings["death"] = Finding(pending, f"It ended the process: {cause}.")
    elif child.exitcode:
        raise RuntimeError("The target failed while it was not parsing.")
    return outcome


def _add(outcome: Outcome, data: bytes, checked: _Checked) -> None:
    outcome.accepted += checked.accepted
    outcome.slowest = max(outcome.slowest, checked.seconds)
    earlier = outcome.findings.get(checked.place)
    if checked.place and (earlier is None or len(data) < len(earlier.data)):
        outcome.findings[checked.place] = Finding(data, checked.report)


def _serve(parent: Connection, scratch: str, target: Target, plan: Plan) -> None:
    seed, seconds, cases, replayed, cpu_seconds = plan
    os.setpgid(0, 0)  # So that the parent can end the programs that a target started.
    tempfile.tempdir = scratch
    with target() as parser:
        _limit(resource.RLIMIT_AS, MEMORY_MEGABYTES << 20)
        _limit(resource.RLIMIT_CORE, 0)
        deadline = time.monotonic() + seconds if cases is None else math.inf

        def run(data: bytes) -> None:
            parent.send_bytes(data)  # First, so that the parent has it if it kills us.
            parent.send(_check(parser, data, cpu_seconds))

        if replayed is not None:
            run(replayed)
            return
        run(parser.valid)
        done = 1
        while time.monotonic() < deadline and (cases is None or done < cases):
            size = _BATCH if cases is None else min(_BATCH, cases - done)
            _generate(parser.inputs, f"{seed}/{done}", size, run, deadline)
            done += size


def _generate(inputs: SearchStrategy[bytes], seed: str, size: int, run: Callable[[bytes], None], until: float) -> None:
    @hypothesis.seed(seed)
    @hypothesis.settings(
        max_examples=size, database=None, deadline=None, suppress_health_check=list(hypothesis.HealthCheck)
    )
    @hypothesis.given(inputs)
    def each(data: bytes) -> None:
        if time.monotonic() < until:
            run(data)

    each()


def _check(parser: Parser, data: bytes, cpu_seconds: int) -> _Checked:
    # Both signals kill, so they also stop a loop inside a C function.
    _limit(resource.RLIMIT_CPU, math.ceil(time.process_time()) + cpu_seconds)
    signal.alarm(_STALL_SECONDS)
    start = _cpu_time()
    try:
        accepted = parser.check(data)
        seconds = _cpu_time() - start
        # The kernel's limit is in whole seconds, and leaves out the programs that a parser starts.
        assert seconds <= cpu_seconds, f"it took {seconds:.1f} s of CPU"
        assert accepted or data != parser.valid, "a valid input was refused"
        return _Checked(accepted, seconds)
    except (Exception, SystemExit) as error:
        last = traceback.extract_tb(error.__traceback__)[-1]
        place = f"{type(error).__name__} at {last.filename}:{last.lineno}"
        report = traceback.format_exc(-6)[:4000].encode(errors="backslashreplace").decode()
        return _Checked(False, _cpu_time() - start, place, report)
    finally:
        signal.alarm(0)
        _limit(resource.RLIMIT_CPU, resource.getrlimit(resource.RLIMIT_CPU)[1])


def _cpu_time() -> float:
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def _limit(kind: int, soft: int) -> None:
    resource.setrlimit(kind, (soft, resource.getrlimit(kind)[1]))
