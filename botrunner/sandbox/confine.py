"""A script that gives up its rights and then becomes the sandboxed program.

It runs in a bare interpreter, so it imports nothing of ours. Its argument is a descriptor that holds its config.
"""

import ctypes
import marshal
import os
import resource
import sys

_PR_SET_PDEATHSIG, _PR_SET_SECCOMP, _PR_SET_NO_NEW_PRIVS = 1, 22, 38
_SIGKILL = 9
_SECCOMP_MODE_FILTER = 2
_LANDLOCK_RESTRICT_SELF = 446
_BPF_INSTRUCTION_BYTES = 8

_libc = ctypes.CDLL(None, use_errno=True)


class _Filter(ctypes.Structure):
    """The kernel's struct sock_fprog."""

    _fields_ = (("length", ctypes.c_ushort), ("program", ctypes.c_char_p))


def _call(function: str, *arguments: int) -> None:
    padded = (*arguments, 0, 0, 0)
    if getattr(_libc, function)(*map(ctypes.c_ulong, padded)) < 0:
        raise OSError(ctypes.get_errno(), f"{function}({arguments[0]}): {os.strerror(ctypes.get_errno())}")


def _strings(items: list[str]) -> "ctypes.Array[ctypes.c_char_p]":
    return (ctypes.c_char_p * (len(items) + 1))(*map(os.fsencode, items))


def _runner_hung_up() -> bool:
    standard_input = (ctypes.c_int * 2)()  # A struct pollfd that asks for no event, and so gets only a hang-up.
    return bool(_libc.poll(standard_input, 1, 0) > 0)


def main() -> None:
    with os.fdopen(int(sys.argv[1]), "rb") as file:
        config = marshal.load(file)
    _call("prctl", _PR_SET_PDEATHSIG, _SIGKILL)
    if _runner_hung_up():  # It ended too early for that signal.
        return
    if config["report"] is not None:
        os.close(config["report"])
    os.nice(config["niceness"])
    _call("prctl", _PR_SET_NO_NEW_PRIVS, 1)
    if config["ruleset"] is not None:
        _call("syscall", _LANDLOCK_RESTRICT_SELF, config["ruleset"])
        os.close(config["ruleset"])

    for name, wanted in config["limits"].items():
        kind = getattr(resource, name)
        _, ceiling = resource.getrlimit(kind)
        limit = wanted if ceiling == resource.RLIM_INFINITY else min(wanted, ceiling)
        resource.setrlimit(kind, (limit, limit))

    seccomp = _Filter(len(config["filter"]) // _BPF_INSTRUCTION_BYTES, config["filter"])
    _call("prctl", _PR_SET_SECCOMP, _SECCOMP_MODE_FILTER, ctypes.addressof(seccomp))

    program = ctypes.create_string_buffer(os.fsencode(config["argv"][0]))
    argv, environment = _strings(config["argv"]), _strings(config["environment"])
    addresses = ctypes.addressof(program), ctypes.addressof(argv), ctypes.addressof(environment)
    _call("syscall", config["execve"], *addresses, config["exec_key"])


if __name__ == "__main__":
    main()
