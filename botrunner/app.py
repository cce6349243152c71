"""The bot runner's HTTP interface."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager, closing
from pathlib import Path

from fastapi import APIRouter, BackgroundTasks, FastAPI, Request
from fastapi.responses import JSONResponse, StreamingResponse
from pydantic import PositiveFloat, PositiveInt
from pydantic_settings import SettingsConfigDict

from botrunner import host, limits
from botrunner.builds import CompileError
from botrunner.compile_queue import CompileQueue
from botrunner.errors import BadRequestError, MissingFilesError, RunnerError, UnknownSeatError
from botrunner.models import Abilities, Build, Capacity, Decisions, MissingFiles, Program, Questions, Release, Series
from botrunner.runner import IsolationChoice, Runner
from botrunner.seats import SeatRegistry
from botrunner.series.pool import SeriesPool
from servicekit.disconnects import unless_disconnected
from servicekit.internal import ServiceSettings, internal_app

_log = logging.getLogger("botrunner")
_routes = APIRouter()


class Settings(ServiceSettings):
    """The KOB_BOTRUNNER_* environment variables."""

    model_config = SettingsConfigDict(env_prefix="KOB_BOTRUNNER_", env_ignore_empty=True)

    hidden: Path | None = None
    """The server's data folder."""
    isolation: IsolationChoice = "auto"
    max_processes: PositiveInt = limits.PROCESSES
    max_series: PositiveInt | None = None
    """By default, it follows from the cores and the memory."""
    idle_seconds: PositiveFloat = limits.IDLE_SECONDS
    series_give_way: bool = True


def _capacity(settings: Settings) -> Capacity:
    cores = host.cores()
    series = max(min(limits.SERIES_PER_CORE * cores, host.memory_bytes() // limits.SERIES_BYTES), 1)
    return Capacity(cores=cores, bot_processes=settings.max_processes, series=settings.max_series or series)


@_routes.get("/capacity")
async def capacity(request: Request) -> Capacity:
    found: Capacity = request.state.capacity
    return found


@_routes.get("/abilities")
async def abilities(request: Request) -> Abilities:
    found: Abilities = request.state.abilities
    return found


@_routes.post("/files")
async def add_file(request: Request) -> str:
    """Keep the body for the programs that name it, and return its hash."""
    runner: Runner = request.state.runner
    return await asyncio.to_thread(runner.add_file, await request.body())


@_routes.post("/compile")
async def compile_program(request: Request, program: Program) -> Build:
    compiles: CompileQueue = request.state.compiles
    try:
        await unless_disconnected(request, compiles.build(program))
    except CompileError as error:
        return Build(ok=False, diagnostics=error.diagnostics)
    return Build(ok=True, diagnostics=[])


@_routes.post("/decide")
async def decide(request: Request, body: Questions) -> Decisions:
    seats: SeatRegistry = request.state.seats
    return Decisions(decisions=await unless_disconnected(request, seats.decide(body.questions)))


@_routes.post("/release")
async def release(request: Request, body: Release) -> None:
    seats: SeatRegistry = request.state.seats
    await seats.release(body.keys)


@_routes.post("/series")
async def series(request: Request, body: Series, afterwards: BackgroundTasks) -> StreamingResponse:
    series_pool: SeriesPool = request.state.series_pool
    lines = series_pool.stream(body, await unless_disconnected(request, series_pool.plan(body)))

    async def end() -> None:
        await lines.aclose()  # A caller that hangs up may leave it waiting at a line.

    afterwards.add_task(end)
    return StreamingResponse(lines, media_type="application/x-ndjson")


def create_app(settings: Settings) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, object]]:
        limit = _capacity(settings)
        with (
            closing(Runner(settings.hidden, settings.isolation)) as runner,
            closing(CompileQueue(runner, limit.cores)) as compiles,
        ):
            async with (
                aclosing(SeatRegistry(runner, compiles, limit.bot_processes)) as seats,
                aclosing(SeriesPool(runner, compiles, limit.series, settings.series_give_way)) as series_pool,
            ):
                reaper = asyncio.create_task(seats.reap(settings.idle_seconds))
                found = runner.abilities()
                if found.problem:
                    _log.warning("%s", found.problem)
                yield {
                    "abilities": found,
                    "capacity": limit,
                    "compiles": compiles,
                    "runner": runner,
                    "seats": seats,
                    "series_pool": series_pool,
                }
                reaper.cancel()

    app = internal_app(_routes, settings.token, lifespan)

    @app.exception_handler(BadRequestError)
    async def bad_request(_: Request, error: BadRequestError) -> JSONResponse:
        return JSONResponse({"detail": str(error)}, 422)

    @app.exception_handler(UnknownSeatError)
    async def unknown_seat(_: Request, error: UnknownSeatError) -> JSONResponse:
        return JSONResponse({"detail": f"The seat {error.args[0]!r} has no process. Send its bot again."}, 409)

    @app.exception_handler(MissingFilesError)
    async def missing_files(_: Request, error: MissingFilesError) -> JSONResponse:
        return JSONResponse(MissingFiles(missing=error.hashes).model_dump(), 424)

    @app.exception_handler(RunnerError)
    async def our_failure(_: Request, error: RunnerError) -> JSONResponse:
        _log.warning("%s", error)
        return JSONResponse({"detail": str(error)}, 503)

    return app
