"""The routes for bots, their versions and their languages."""

from importlib.resources import files

from fastapi import APIRouter

from backend.features.accounts.dependencies import LoggedIn, UserCaller
from backend.features.bots.schemas import Abilities, Bot, BotSave, BotSummary, NewBot, SaveBase, Version, VersionSummary
from backend.features.bots.service import BotService
from backend.features.bots.validation import known_language
from backend.features.bots.versions import KEPT_VERSIONS
from backend.infra.clients.runner import RunnerClient
from backend.infra.errors import Reason, RefusedError
from backend.infra.games import get_game
from backend.infra.http.dependencies import GameParam, Id, Provided
from botrunner.models import Program

routes = APIRouter(tags=["bots"])


@routes.get("/languages")
async def languages(runner: Provided[RunnerClient]) -> Abilities:
    """Whether this server can run uploaded bots, and in which languages."""
    return Abilities.model_validate(await runner.abilities(), from_attributes=True)


@routes.get("/languages/{language}/template")
async def template(runner: Provided[RunnerClient], game: GameParam, language: str) -> Program:
    """A short bot that works as it stands."""
    if not game.house_bots:
        raise RefusedError(Reason.NO_BOTS, "game")
    extension = known_language(await runner.abilities(), language).extension
    for file in files(f"games.{game.name}").joinpath("templates").iterdir():
        if file.name.lower() == f"bot{extension}":
            return Program(language=language, source=file.read_text("utf-8"))
    raise RefusedError(Reason.NOT_FOUND)


@routes.get("/bots")
async def my_bots(bots: Provided[BotService], login: LoggedIn) -> list[BotSummary]:
    return await bots.summaries(login.user.id)


@routes.post("/bots", status_code=201)
async def create_bot(bots: Provided[BotService], login: LoggedIn, caller: UserCaller, draft: NewBot) -> Bot:
    """Compiles and stores. Code that does not compile is stored too: read `compiles` and `diagnostics`."""
    return await bots.create(login.user.id, get_game(draft.game).name, draft, caller=caller)


@routes.get("/bots/{bot_id}")
async def read_bot(bots: Provided[BotService], login: LoggedIn, bot_id: Id) -> Bot:
    return await bots.get(login.user.id, bot_id)


@routes.put("/bots/{bot_id}")
async def save_bot(bots: Provided[BotService], login: LoggedIn, caller: UserCaller, bot_id: Id, draft: BotSave) -> Bot:
    """If the code does not compile it is kept with its errors, and the last good version goes on playing.

    If a `base_` field is not what is stored, the answer is 409 `bot_changed`, and nothing changes.
    """
    return await bots.save(login.user.id, bot_id, draft, base=draft, caller=caller)


@routes.delete("/bots/{bot_id}", status_code=204)
async def delete_bot(bots: Provided[BotService], login: LoggedIn, bot_id: Id) -> None:
    await bots.remove(login.user.id, bot_id)


@routes.get("/bots/{bot_id}/versions", description=f"Newest first. The last {KEPT_VERSIONS} are kept.")
async def list_versions(bots: Provided[BotService], login: LoggedIn, bot_id: Id) -> list[VersionSummary]:
    return await bots.versions(login.user.id, bot_id)


@routes.get("/bots/{bot_id}/versions/{number}")
async def read_version(bots: Provided[BotService], login: LoggedIn, bot_id: Id, number: Id) -> Version:
    return await bots.version(login.user.id, bot_id, number)


@routes.post("/bots/{bot_id}/versions/{number}/restore")
async def restore_version(
    bots: Provided[BotService],
    login: LoggedIn,
    caller: UserCaller,
    bot_id: Id,
    number: Id,
    base_version: int | None = None,
) -> Bot:
    """Saves that code again as the newest version. 409 if `base_version` is given and is not the latest."""
    return await bots.restore(login.user.id, bot_id, number, SaveBase(base_version=base_version), caller)
