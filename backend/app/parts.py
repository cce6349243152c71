"""The shared parts from which further services are built."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any

from backend.features.profiles.export import ExportSection
from backend.infra.background import Background
from backend.infra.clients.redaction import RedactionClient
from backend.infra.cluster.node import ClusterNode
from backend.infra.db.data_folder import DataFolder
from backend.infra.db.database import Database
from backend.infra.scheduling.fair_queue import FairQueues
from backend.infra.scheduling.job_dispatcher import JobDispatcher


@dataclass
class Parts:
    database: Database
    folder: DataFolder
    node: ClusterNode
    background: Background
    redaction: RedactionClient
    queues: FairQueues
    dispatcher: JobDispatcher
    exports: list[ExportSection]
    provided: dict[type, Any]
    """All services so far, by type, such as Settings, RateLimiter, RunnerClient, AccountService and BotService."""
    at_start: list[Callable[[], Awaitable[None]]] = field(default_factory=list)
