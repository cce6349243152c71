"""The backend's own metrics. They are read when scraped, so a turn pays nothing for them."""

from collections.abc import Iterator

from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from backend.site import Site

_GAUGES = {
    "matches_running": "Live matches that this backend owns.",
    "players_queued": "Players who wait for an opponent.",
    "peers_linked": "Other backends that this one is linked to.",
}
_COUNTERS = {
    "turns_total": "Turns played in live matches.",
    "matches_adopted_total": "Matches taken over from a backend that stopped or fell silent.",
    "standstill_seconds_total": "Time in which the event loop stood still.",
}


class SiteMetrics(Collector):
    def __init__(self, site: Site) -> None:
        self._site = site

    def describe(self) -> list[Metric]:
        """Or registering would call `collect`, before the site has started."""
        return []

    def collect(self) -> Iterator[Metric]:
        figures = self._site.figures()
        for name, meaning in _GAUGES.items():
            yield GaugeMetricFamily(f"kob_{name}", meaning, figures[name])
        for name, meaning in _COUNTERS.items():
            yield CounterMetricFamily(f"kob_{name}", meaning, figures[name])

        sockets = GaugeMetricFamily("kob_sockets", "Open WebSockets.", labels=["kind"])
        for kind in ("player", "watcher"):
            sockets.add_metric([kind], figures[f"{kind}s_connected"])
        ended = CounterMetricFamily("kob_matches_ended", "Live matches that have ended.", labels=["status"])
        for status in ("finished", "void", "stopped"):
            ended.add_metric([status], figures[f"matches_{status}_total"])
        failed = CounterMetricFamily("kob_service_failures", "Failed calls to a small service.", labels=["callee"])
        for service, count in self._site.services.failures().items():
            failed.add_metric([service], count)
        yield from (sockets, ended, failed)
