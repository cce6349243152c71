"""Explains a Python bot's exception to its author. The kit imports this only after one."""

import errno
import io
import linecache
import re
import sys
import traceback

_SHOWN_FRAMES = 20
_LONGEST_CYCLE = 6
_PROCESS = re.compile(r"/(?:multiprocessing/|subprocess\.py|futures/process\.py)|\bos\.(?:fork|exec|\w*spawn|popen)")
_NETWORK = re.compile(r"/(?:socket\.py|http/client\.py|urllib/request\.py)")


def describe(error: BaseException, entry: str, source: str, folder: str) -> str:
    """Return the traceback without the kit's frames, after a plain explanation if there is one."""
    linecache.cache[entry] = (0, None, io.StringIO(source, newline=None).readlines(), entry)
    below_kit = error.__traceback__.tb_next if error.__traceback__ else None
    report = traceback.TracebackException(type(error), error, below_kit, limit=-_SHOWN_FRAMES, compact=True)
    folded = _fold(report.stack) if isinstance(error, RecursionError) else ""
    trace = "".join(report.format())
    advice = _advice(error, trace)
    return (f"{advice}{folded}\n{trace}" if advice else trace).replace(f"{folder}/", "")


def _fold(stack: traceback.StackSummary) -> str:
    """Cut calls that repeat down to one round, and return a sentence that says so."""
    places = [(frame.filename, frame.lineno) for frame in stack[:-1]]
    for length in range(1, _LONGEST_CYCLE + 1):
        if len(places) > 2 * length and places[length:] == places[:-length]:
            del stack[length:]
            return " The calls below repeat."
    return ""


def _advice(error: BaseException, trace: str) -> str | None:
    if isinstance(error, RecursionError):
        return f"Stack overflow: the calls went deeper than the recursion limit, now {sys.getrecursionlimit():,}."
    if isinstance(error, ModuleNotFoundError):
        return "A bot can import only Python's standard library, numpy and its own files."
    if isinstance(error, EOFError) and "input(" in trace:
        return "There is no more input to read. A bot with a move function gets the position as its argument."
    if not isinstance(error, OSError | NotImplementedError):
        return None
    if _PROCESS.search(trace):
        return "A bot can't start processes, so multiprocessing and subprocess do not work. threading does."
    if _NETWORK.search(trace):
        return "A bot has no network."
    if "setrlimit(" in trace:
        return "A bot can't change its limits. Its stack has 128 MB already, so leave this call out."
    if not isinstance(error, OSError):
        return None
    refused = error.errno in (errno.EROFS, errno.EACCES, errno.EPERM, errno.ENOSYS)
    if "/tempfile.py" in trace or (refused and error.filename is not None):
        return "A bot can read its own files, and write only input.txt. Keep things in variables, or print them."
    if error.errno == errno.ENOENT and error.filename is not None:
        return "A bot sees only its own files, by their paths within its folder. Letter case matters."
    return "The sandbox does not allow this call to the operating system." if refused else None
