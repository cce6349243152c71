"""The routes of tournaments."""

from collections.abc import AsyncGenerator
from typing import Annotated

from fastapi import APIRouter, Query, Response
from fastapi.responses import StreamingResponse

from backend.features.accounts.dependencies import LoggedIn, MaybeLoggedIn, UserCaller
from backend.features.audit.schemas import StaffActionPage
from backend.features.bots.schemas import Bot, Code
from backend.features.tournaments.entering import EntryService
from backend.features.tournaments.organising import OrganiserService
from backend.features.tournaments.rulings import RulingService
from backend.features.tournaments.schemas import (
    EntryState,
    Estimate,
    EstimateQuery,
    Extension,
    NewEntry,
    NewTournament,
    PairingGames,
    Pairings,
    Participant,
    Reasoned,
    Reopening,
    Tournament,
    TournamentChanges,
    TournamentSummary,
)
from backend.features.tournaments.service import TournamentService
from backend.features.tournaments.sources import SourceService
from backend.infra.http.dependencies import Id, Provided, responds_with
from backend.infra.paging import Cursor
from botrunner.models import ContentHash

routes = APIRouter(tags=["tournaments"])
_ONE = "/tournaments/{tournament_id}"
_Tournaments = Provided[TournamentService]
_Organiser = Provided[OrganiserService]
_Entries = Provided[EntryService]
_Rulings = Provided[RulingService]
_Sources = Provided[SourceService]


@routes.get("/tournaments")
async def list_tournaments(service: _Tournaments, login: MaybeLoggedIn) -> list[TournamentSummary]:
    """Those open to the site and those of the caller's groups, newest first."""
    return await service.visible_to(login.user.id if login else None)


@routes.get("/groups/{group_id}/tournaments")
async def list_group_tournaments(service: _Tournaments, login: LoggedIn, group_id: Id) -> list[TournamentSummary]:
    return await service.of_group(login.user.id, group_id)


@routes.get("/matches/{match_id}/tournament")
async def read_tournament_of_match(service: _Tournaments, login: MaybeLoggedIn, match_id: Id) -> TournamentSummary:
    return await service.of_match(login.user.id if login else None, match_id)


@routes.post("/tournaments", status_code=201)
async def create_tournament(organiser: _Organiser, login: LoggedIn, wish: NewTournament) -> Tournament:
    """Makes one that is open to the site. For teachers and admins."""
    return await organiser.create(login.user.id, None, wish)


@routes.post("/groups/{group_id}/tournaments", status_code=201)
async def create_group_tournament(
    organiser: _Organiser, login: LoggedIn, group_id: Id, wish: NewTournament
) -> Tournament:
    return await organiser.create(login.user.id, group_id, wish)


@routes.get("/tournament-estimate")
async def estimate_tournament(service: _Tournaments, query: Annotated[EstimateQuery, Query()]) -> Estimate:
    """How long a tournament with these settings would take on this server."""
    return service.estimate(query)


@routes.get(_ONE)
async def read_tournament(service: _Tournaments, login: MaybeLoggedIn, tournament_id: Id) -> Tournament:
    return await service.get(login.user.id if login else None, tournament_id)


@routes.patch(_ONE)
async def change_tournament(
    organiser: _Organiser, login: LoggedIn, tournament_id: Id, changes: TournamentChanges
) -> Tournament:
    """`{"results_hidden": false}` reveals the results."""
    return await organiser.change(login.user.id, tournament_id, changes)


@routes.delete(_ONE, status_code=204)
async def delete_tournament(organiser: _Organiser, login: LoggedIn, tournament_id: Id) -> None:
    """Its entries and games go with it."""
    await organiser.remove(login.user.id, tournament_id)


@routes.post(_ONE + "/start")
async def start_tournament(organiser: _Organiser, login: LoggedIn, tournament_id: Id) -> Tournament:
    """Moves the deadline to now, and ends the extensions. Play waits only for replacements that are being checked."""
    return await organiser.start_now(login.user.id, tournament_id)


@routes.post(_ONE + "/reopen")
async def reopen_tournament(organiser: _Organiser, login: LoggedIn, tournament_id: Id, wish: Reopening) -> Tournament:
    """Discards all results and keeps the entries. It is then played again, on new maps."""
    return await organiser.reopen(login.user.id, tournament_id, wish)


@routes.get(_ONE + "/pairings")
async def list_pairings(service: _Tournaments, login: MaybeLoggedIn, tournament_id: Id) -> Pairings:
    return await service.pairings(login.user.id if login else None, tournament_id)


@routes.get(_ONE + "/pairings/{pairing_id}")
async def read_pairing(service: _Tournaments, login: MaybeLoggedIn, tournament_id: Id, pairing_id: Id) -> PairingGames:
    """Its games. Those of practice and against baselines are for their entrant and staff."""
    return await service.pairing(login.user.id if login else None, tournament_id, pairing_id)


@routes.post(_ONE + "/pairings/{pairing_id}/replay", status_code=204)
async def replay_pairing(rulings: _Rulings, login: LoggedIn, tournament_id: Id, pairing_id: Id, why: Reasoned) -> None:
    """Discards its games, and plays them again on the same maps."""
    await rulings.replay(login.user.id, tournament_id, pairing_id, why.reason)


@routes.get(_ONE + "/entry")
async def read_own_entry(entries: _Entries, login: LoggedIn, tournament_id: Id) -> EntryState:
    return await entries.state(login.user.id, tournament_id)


@routes.put(_ONE + "/entry")
async def submit_entry(entries: _Entries, login: LoggedIn, tournament_id: Id, wish: NewEntry) -> EntryState:
    """Freezes the bot's latest version, and queues its check. Staff can read its source and logs."""
    return await entries.submit(login.user.id, tournament_id, wish)


@routes.delete(_ONE + "/entry", status_code=204)
async def withdraw_entry(entries: _Entries, login: LoggedIn, tournament_id: Id) -> None:
    await entries.withdraw(login.user.id, tournament_id)


@routes.get(_ONE + "/participants")
async def list_participants(service: _Tournaments, login: LoggedIn, tournament_id: Id) -> list[Participant]:
    """For staff."""
    return await service.participants(login.user.id, tournament_id)


@routes.get(_ONE + "/actions")
async def list_tournament_actions(
    rulings: _Rulings, login: LoggedIn, tournament_id: Id, cursor: Cursor = None
) -> StaffActionPage:
    """For staff: what they did, newest first."""
    return await rulings.actions(login.user.id, tournament_id, cursor)


@routes.put(_ONE + "/extensions/{user_id}", status_code=204)
async def grant_extension(rulings: _Rulings, login: LoggedIn, tournament_id: Id, user_id: Id, wish: Extension) -> None:
    """Play waits for it. If play has begun, the late entry meets only the baselines, outside the ranking."""
    await rulings.extend(login.user.id, tournament_id, user_id, wish)


@routes.delete(_ONE + "/extensions/{user_id}", status_code=204)
async def end_extension(rulings: _Rulings, login: LoggedIn, tournament_id: Id, user_id: Id) -> None:
    await rulings.end_extension(login.user.id, tournament_id, user_id)


@routes.post(_ONE + "/entries/{entry_id}/disqualify", status_code=204)
async def disqualify_entry(rulings: _Rulings, login: LoggedIn, tournament_id: Id, entry_id: Id, why: Reasoned) -> None:
    """The entrant sees the reason."""
    await rulings.disqualify(login.user.id, tournament_id, entry_id, why.reason)


@routes.post(_ONE + "/entries/{entry_id}/reinstate", status_code=204)
async def reinstate_entry(rulings: _Rulings, login: LoggedIn, tournament_id: Id, entry_id: Id, why: Reasoned) -> None:
    await rulings.reinstate(login.user.id, tournament_id, entry_id, why.reason)


@routes.get(_ONE + "/entries/{entry_id}/code")
async def read_entry_code(sources: _Sources, login: LoggedIn, tournament_id: Id, entry_id: Id) -> Code:
    """For its entrant and staff, as are its files and its archive."""
    return await sources.code(login.user.id, tournament_id, entry_id)


@routes.get(_ONE + "/entries/{entry_id}/files/{sha256}", **responds_with("application/octet-stream"))
async def download_entry_file(
    sources: _Sources, login: LoggedIn, tournament_id: Id, entry_id: Id, sha256: ContentHash
) -> Response:
    chunks = await sources.file(login.user.id, tournament_id, entry_id, sha256)
    return StreamingResponse(chunks, 200, {"Content-Disposition": "attachment"}, "application/octet-stream")


@routes.get(_ONE + "/entries/{entry_id}/archive", **responds_with("application/zip"))
async def download_entry(sources: _Sources, login: LoggedIn, tournament_id: Id, entry_id: Id) -> Response:
    return _zip(await sources.archive(login.user.id, tournament_id, entry_id), f"entry-{entry_id}")


@routes.get(_ONE + "/starter.zip", **responds_with("application/zip"))
async def download_starter(sources: _Sources, login: LoggedIn, tournament_id: Id) -> Response:
    return _zip(await sources.starter_archive(login.user.id, tournament_id), f"starter-{tournament_id}")


@routes.post(_ONE + "/starter/copy", status_code=201)
async def copy_starter(sources: _Sources, login: LoggedIn, caller: UserCaller, tournament_id: Id) -> Bot:
    """Makes a new bot of the caller's from the starter project."""
    return await sources.copy_starter(caller, login.user.id, tournament_id)


def _zip(chunks: AsyncGenerator[bytes, None], name: str) -> Response:
    return StreamingResponse(
        chunks, 200, {"Content-Disposition": f'attachment; filename="{name}.zip"'}, "application/zip"
    )
