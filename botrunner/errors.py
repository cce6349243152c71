"""The runner's exceptions, by whose failure each is."""

from botrunner.models import Fault


class RunnerError(Exception):
    """A failure of ours or of the host. It voids a match, and is never a bot's loss."""


class JobCancelledError(RunnerError):
    """Nobody waits for the work any more."""


class BadRequestError(ValueError):
    """The caller's request is invalid."""


class UnknownSeatError(LookupError):
    """The seat has no process, and the question names no bot."""


class MissingFilesError(LookupError):
    """A program names files whose content the runner has not been sent."""

    def __init__(self, hashes: list[str]) -> None:
        super().__init__(hashes)
        self.hashes = hashes


class FaultError(Exception):
    """The sandboxed code's own failure."""

    def __init__(self, fault: Fault, detail: str, exit_status: int | None = None) -> None:
        super().__init__(detail)
        self.exit_status = exit_status
        """Set if the failure is no more than that the process has exited."""
        self.fault: Fault = fault
        self.detail = detail
