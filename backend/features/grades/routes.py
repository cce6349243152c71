"""The routes of grades. All are for a tournament's staff."""

import asyncio
from datetime import UTC, tzinfo
from typing import Annotated
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from fastapi import APIRouter, Depends, Header, Query, Response
from fastapi.responses import StreamingResponse

from backend.features.accounts.dependencies import LoggedIn
from backend.features.grades.schemas import GradeTable
from backend.features.grades.service import Grades, GradeService
from backend.infra.http.dependencies import Id, Provided, responds_with
from tournament.columns import Language
from tournament.sheets import as_csv, as_text, as_xlsx

routes = APIRouter(tags=["grades"])
_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


async def _read_grades(
    service: Provided[GradeService],
    login: LoggedIn,
    tournament_id: Id,
    language: Annotated[Language | None, Query(description="By default the first in Accept-Language.")] = None,
    time_zone: Annotated[
        str, Query(max_length=64, description="Such as Asia/Shanghai. An unknown one gives UTC; the headers name it.")
    ] = "UTC",
    accept_language: Annotated[str, Header(include_in_schema=False)] = "",
) -> Grades:
    language = language or ("zh" if accept_language.lower().startswith("zh") else "en")
    return await service.grades(login.user.id, tournament_id, language, _zone_named(time_zone))


def _zone_named(name: str) -> tzinfo:
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):  # A browser may know a zone that this system does not.
        return UTC


_Grades = Annotated[Grades, Depends(_read_grades)]


@routes.get("/tournaments/{tournament_id}/grades")
async def preview_grades(grades: _Grades) -> GradeTable:
    rows = [list(map(as_text, row)) for row in grades.sheet.rows]
    headers = list(grades.sheet.headers)
    return GradeTable(finished=grades.finished, submissions=grades.submissions, headers=headers, rows=rows)


@routes.get("/tournaments/{tournament_id}/results.csv", **responds_with("text/csv"))
async def download_grades_csv(grades: _Grades, tournament_id: Id) -> Response:
    """A row for each student. Text that a spreadsheet would take for a formula has an apostrophe before it."""
    content = await asyncio.to_thread(as_csv, grades.sheet)
    return Response(content, 200, _saved_as(f"results-{tournament_id}.csv"), "text/csv")


@routes.get("/tournaments/{tournament_id}/results.xlsx", **responds_with(_XLSX))
async def download_grades_xlsx(grades: _Grades, tournament_id: Id) -> Response:
    content = await asyncio.to_thread(as_xlsx, grades.sheet, "King of Bots")
    return Response(content, 200, _saved_as(f"results-{tournament_id}.xlsx"), _XLSX)


@routes.get("/tournaments/{tournament_id}/submissions.zip", **responds_with("application/zip"))
async def download_submissions(service: Provided[GradeService], login: LoggedIn, tournament_id: Id) -> Response:
    """A folder for each student, as `kob tournament` and `kob similarity` read them."""
    chunks = await service.submissions(login.user.id, tournament_id)
    return StreamingResponse(chunks, 200, _saved_as(f"submissions-{tournament_id}.zip"), "application/zip")


def _saved_as(name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{name}"', "Cache-Control": "no-store"}
