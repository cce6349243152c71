"""The backend's own metrics. They are read when scraped, from another thread, so a turn pays nothing for them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from backend.features.lobby.queue import MatchQueue
from backend.features.watching.service import SpectatorService
from backend.infra.clients.replicas import Replicas
from backend.infra.cluster.peers import Peers
from backend.live.connection_registry import ConnectionRegistry
from backend.live.match_registry import MatchRegistry


@dataclass(eq=False)
class BackendMetrics(Collector):
    """Collects the backend's gauges and counters for Prometheus."""

    matches: MatchRegistry
    connections: ConnectionRegistry
    spectators: SpectatorService
    queue: MatchQueue
    peers: Peers
    services: Sequence[Replicas]

    def describe(self) -> list[Metric]:
        """Describe nothing, because registering would otherwise call `collect` before the backend has started."""
        return []

    def collect(self) -> Iterator[Metric]:
        context, counts = self.matches.context, self.matches.counts
        for name, meaning, gauge in (
            ("matches_running", "Live matches that this backend owns.", len(self.matches.playing)),
            ("players_queued", "Players who wait for an opponent.", len(self.queue)),
            ("peers_linked", "Other backends that this one is linked to.", len(self.peers.linked)),
        ):
            yield GaugeMetricFamily(f"kob_{name}", meaning, gauge)
        for name, meaning, total in (
            ("turns", "Turns played in live matches.", context.turns),
            ("matches_adopted", "Matches taken over from a backend that stopped or fell silent.", counts["adopted"]),
            ("standstill_seconds", "Time in which the event loop stood still.", context.stalls.seconds()),
        ):
            yield CounterMetricFamily(f"kob_{name}_total", meaning, total)

        sockets = GaugeMetricFamily("kob_sockets", "Open WebSockets.", labels=["kind"])
        sockets.add_metric(["player"], len(self.connections.by_user))
        sockets.add_metric(["watcher"], len(self.spectators.watchers))
        ended = CounterMetricFamily("kob_matches_ended", "Live matches that have ended.", labels=["status"])
        for status in ("finished", "void", "stopped"):
            ended.add_metric([status], counts[status])
        failed = CounterMetricFamily("kob_service_failures", "Failed calls to a small service.", labels=["callee"])
        for service in self.services:
            failed.add_metric([service.name], service.failures)
        yield from (sockets, ended, failed)
