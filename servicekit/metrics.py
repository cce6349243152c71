"""Prometheus metrics, on a listener of their own so that no proxy rule has to hide them."""

import time
from collections.abc import Iterable

from fastapi import FastAPI
from fastapi.routing import iter_route_contexts
from prometheus_client import REGISTRY, Counter, Histogram, disable_created_metrics, start_http_server
from prometheus_client.registry import Collector
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_METHODS = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"}
_SECONDS = (0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10, 60)
_OTHER = "other"


def start_metrics(app: FastAPI, host: str, port: int, collectors: Iterable[Collector]) -> ASGIApp:
    """Start the metrics listener, and return `app` wrapped so that its requests are measured."""
    disable_created_metrics()  # type: ignore[no-untyped-call]
    for collector in collectors:
        REGISTRY.register(collector)
    measured = _RequestMetrics(app)
    start_http_server(port, host)
    return measured


class _RequestMetrics:
    """ASGI middleware that counts and times HTTP requests.

    Labels come from fixed sets, so no caller can add a series or put its own text in one.
    """

    def __init__(self, app: FastAPI) -> None:
        self._app = app
        # A route's own path lacks the prefixes that it was included under.
        self._templates = {id(each.original_route): each.path for each in iter_route_contexts(app.routes)}
        self._requests = Counter("kob_http_requests", "HTTP requests answered.", ["method", "route", "status"])
        self._seconds = Histogram("kob_http_request_seconds", "Time to answer.", ["route"], buckets=_SECONDS)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        started, status = time.perf_counter(), 500

        async def send_and_record_status(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
            await send(message)

        try:
            await self._app(scope, receive, send_and_record_status)
        finally:
            route = self._templates.get(id(scope.get("route"))) or _OTHER
            self._requests.labels(scope["method"] if scope["method"] in _METHODS else _OTHER, route, status).inc()
            self._seconds.labels(route).observe(time.perf_counter() - started)
