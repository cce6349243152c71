"""The priority and the cancellation of one piece of blocking work."""

import threading
from dataclasses import dataclass, field, replace

from botrunner.errors import JobCancelledError
from botrunner.files import ProjectFolder
from botrunner.sandbox.child import Child, ProcessSpawner
from botrunner.sandbox.command import Command


@dataclass(frozen=True)
class Job:
    """A compilation, a seat's process or a series."""

    niceness: int = 0
    """What its processes add to our own."""
    cancelled: threading.Event = field(default_factory=threading.Event)
    """Once set, from any thread, whatever waits for one of its processes raises JobCancelledError."""


@dataclass(frozen=True)
class JobSpawner:
    """Starts processes as part of a job."""

    spawner: ProcessSpawner
    job: Job
    project: ProjectFolder | None = None
    """The files that each process finds in its working folder."""

    def spawn(self, command: Command) -> Child:
        if self.job.cancelled.is_set():
            raise JobCancelledError
        project = self.project.path if self.project else None
        child = self.spawner.spawn(replace(command, niceness=self.job.niceness, project=project))
        child.cancelled = self.job.cancelled
        return child
