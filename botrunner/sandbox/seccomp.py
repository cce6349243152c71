"""The system calls that a bot may make, compiled to a filter by libseccomp."""

import ctypes
import errno
import os
import tempfile
from collections.abc import Iterator

from botrunner.errors import RunnerError

KILLED_STATUS = 137
"""How bubblewrap reports SIGKILL. A bot may not exit with it, so it always means that the host killed the bot."""

_ALLOWED = """
    read readv pread64 write writev pwrite64 lseek close close_range dup dup3 pipe2 ftruncate
    fstat newfstatat statx statfs fstatfs faccessat faccessat2 readlinkat getdents64 getcwd chdir fchdir
    ppoll pselect6 epoll_create1 epoll_ctl epoll_pwait eventfd2 getsockname
    brk munmap mremap mprotect mincore membarrier
    futex set_robust_list set_tid_address rseq sched_getaffinity getcpu restart_syscall
    rt_sigaction rt_sigprocmask rt_sigreturn rt_sigsuspend rt_sigtimedwait rt_sigpending sigaltstack
    clock_gettime clock_getres clock_nanosleep nanosleep gettimeofday getitimer setitimer times getrusage
    getpid gettid getppid getuid geteuid getgid getegid getrlimit getrandom uname sysinfo
"""
# Older calls that x86-64 has and aarch64 lacks.
_ALLOWED_LEGACY = """
    access alarm arch_prctl dup2 epoll_create epoll_wait eventfd getdents lstat pause pipe poll readlink
    select stat time
"""
# Every other call fails with ENOSYS, on which libraries fall back to older ones. These get a plainer error.
_REFUSED = "socket fork vfork kill tkill tgkill chmod fchmod fchmodat mkdir mkdirat unlink unlinkat"

_ALLOW, _ERRNO = 0x7FFF0000, 0x00050000
_MASKED_EQUAL = 7
_ALL_BITS = 2**64 - 1

# These numbers are the same on both architectures.
_CLONE_FILES, _CLONE_VFORK, _CLONE_THREAD, _CLONE_NAMESPACES = 0x400, 0x4000, 0x10000, 0x7E020000
_MAP_SHARED, _MAP_ANONYMOUS = 0x1, 0x20
_FCNTLS = {"F_DUPFD": 0, "F_GETFD": 1, "F_SETFD": 2, "F_GETFL": 3, "F_SETFL": 4, "F_DUPFD_CLOEXEC": 1030}
_IOCTLS = {"TCGETS": 0x5401, "FIONREAD": 0x541B, "FIONBIO": 0x5421, "FIONCLEX": 0x5450, "FIOCLEX": 0x5451}
_PRCTLS = {"PR_SET_NAME": 15, "PR_GET_NAME": 16}
_ADVICE = {"MADV_NORMAL": 0, "MADV_DONTNEED": 4, "MADV_FREE": 8, "MADV_NOHUGEPAGE": 15, "MADV_GUARD_INSTALL": 102}
_AF_UNIX, _SOCK_STREAM, _SOCK_TYPE = 1, 1, 0xF


class _Condition(ctypes.Structure):
    """libseccomp's struct scmp_arg_cmp."""

    _fields_ = (
        ("argument", ctypes.c_uint),
        ("operator", ctypes.c_int),
        ("mask", ctypes.c_uint64),
        ("value", ctypes.c_uint64),
    )


def _argument(index: int, value: int, mask: int = _ALL_BITS) -> _Condition:
    return _Condition(index, _MASKED_EQUAL, mask, value)


def _rules(exec_key: int) -> Iterator[tuple[int, str, list[_Condition]]]:
    for name in (_ALLOWED + _ALLOWED_LEGACY).split():
        yield _ALLOW, name, []
    for name in _REFUSED.split():
        yield _ERRNO | errno.EPERM, name, []

    # Only the confining script knows the key, which it passes in an argument that execve ignores.
    # A bot that could exec from a second thread would shed the signal that ends it with the runner.
    yield _ALLOW, "execve", [_argument(3, exec_key)]

    thread = _CLONE_THREAD | _CLONE_FILES
    yield _ALLOW, "clone", [_argument(0, thread, thread | _CLONE_VFORK | _CLONE_NAMESPACES)]
    yield _ERRNO | errno.EPERM, "clone", [_argument(0, 0, _CLONE_THREAD)]

    # Before its third version, Landlock lets a file that is opened for reading be truncated.
    for name, flags in (("open", 1), ("openat", 2)):
        yield _ALLOW, name, [_argument(flags, 0, os.O_TRUNC)]
        for mode in (os.O_WRONLY, os.O_RDWR):
            yield _ALLOW, name, [_argument(flags, mode, os.O_ACCMODE)]

    # Shared anonymous memory outlives a partial munmap, and so escapes the limit on address space.
    for flag in (_MAP_SHARED, _MAP_ANONYMOUS):
        yield _ALLOW, "mmap", [_argument(3, 0, flag)]

    # Among those left out: F_SETOWN and FIOSETOWN signal other processes, PR_SET_PDEATHSIG lets a bot outlive
    # the runner, and with MADV_PAGEOUT it could keep waiting for the disk, and look starved.
    operations = (("fcntl", 1, _FCNTLS), ("ioctl", 1, _IOCTLS), ("prctl", 0, _PRCTLS), ("madvise", 2, _ADVICE))
    for name, index, values in operations:
        for value in values.values():
            yield _ALLOW, name, [_argument(index, value, 0xFFFFFFFF)]

    yield _ALLOW, "prlimit64", [_argument(0, 0), _argument(2, 0)]  # reading its own limits
    yield _ALLOW, "socketpair", [_argument(0, _AF_UNIX), _argument(1, _SOCK_STREAM, _SOCK_TYPE)]

    # It succeeds and does nothing: a bot that yielded for ever would look starved, and void its match.
    yield _ERRNO | 0, "sched_yield", []

    for name in ("exit", "exit_group"):
        for bit in (1 << place for place in range(8)):
            yield _ALLOW, name, [_argument(0, ~KILLED_STATUS & bit, bit)]


def compile_filter(exec_key: int, architecture: str) -> bytes:
    """Return the BPF program, for an architecture as `uname -m` names it."""
    try:
        library = ctypes.CDLL("libseccomp.so.2")
    except OSError as error:
        raise RunnerError("libseccomp is not installed (the package is libseccomp2 or libseccomp)") from error
    library.seccomp_init.restype = ctypes.c_void_p
    context = ctypes.c_void_p(library.seccomp_init(_ERRNO | errno.ENOSYS))
    try:
        _check(library.seccomp_arch_remove(context, 0))
        _check(library.seccomp_arch_add(context, library.seccomp_arch_resolve_name(architecture.encode())))
        for action, name, conditions in _rules(exec_key):
            number = library.seccomp_syscall_resolve_name(name.encode())
            if number != -1:  # A call that is newer than the library stays refused.
                array = (_Condition * len(conditions))(*conditions)
                _check(library.seccomp_rule_add_array(context, action, number, len(conditions), array))
        with tempfile.TemporaryFile() as program:
            _check(library.seccomp_export_bpf(context, program.fileno()))
            program.seek(0)
            return program.read()
    finally:
        library.seccomp_release(context)


def _check(status: int) -> None:
    if status < 0:
        raise RunnerError(f"libseccomp failed: {os.strerror(-status)}")
