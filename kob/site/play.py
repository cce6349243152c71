"""`kob play`: plays on the site with a bot that runs on this machine."""

import os
import signal
import sys
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from botrunner.errors import RunnerError
from games.catalog import GAMES
from games.interface import Game
from kob.duel.arguments import BotArgument, parse_bots
from kob.duel.bots import BotLoader, LoadError
from kob.failure import fail
from kob.site.bots import DEFAULT_GAME, game_of_project
from kob.site.client import Site, say
from kob.site.config import read_link
from kob.site.remote_bot import RemoteBot
from kob.site.room_seat import RoomSeat
from kob.site.session import PlaySession


def play(site: Site, words: list[str], game_name: str | None, room: str | None, matches: int, sandbox: bool) -> None:
    argument = _parse_bot(words)
    seat = None if room is None else RoomSeat(site, room)
    game = _choose_game(game_name or _game_of_bot(site, argument.bot), seat)
    for name in "SIGTERM", "SIGHUP":  # So that the bot's processes end and its seat is freed.
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda number, _frame: sys.exit(128 + number))
    try:
        with ExitStack() as stack:
            loaded = stack.enter_context(closing(BotLoader(game, sandbox))).load(argument.bot)
            bot = stack.enter_context(closing(RemoteBot(loaded, game, argument.params)))
            _refuse_if_playing(site, game)
            session = PlaySession(site, bot, game, seat, matches)
            if seat:
                stack.callback(seat.leave)
                say(f"Waiting for the others in {seat.link}")
            session.run()
    except (LoadError, RunnerError) as error:
        fail(str(error))
    if matches > 1:
        say("Won {won}, drawn {drawn}, lost {lost}.".format_map(session.outcomes))
    if bot.failed:
        fail("Stopped, because the bot failed.")


def _parse_bot(words: list[str]) -> BotArgument:
    try:
        bot, *others = parse_bots(words)
    except ValueError as error:
        fail(str(error))
    if others:
        fail("Name one bot. Put a command that has spaces in quotes.")
    return bot


def _game_of_bot(site: Site, argument: str) -> str | None:
    if not os.path.exists(argument):  # noqa: PTH110 (Path.exists raises for a command too long to be a path.)
        return None
    link = read_link(site.login, Path(argument))
    return game_of_project(Path(argument)) or (link.game if link else None)


def _choose_game(name: str | None, seat: RoomSeat | None) -> Game[Any]:
    if seat and name and name != seat.game:
        fail(f"The bot plays {name}, but the room is for {seat.game}.")
    name = seat.game if seat else name or DEFAULT_GAME
    if name not in (known := [each.name for each in GAMES.values() if each.house_bots]):
        fail(f"Bots play {' and '.join(known)}, not {name!r}.")
    return GAMES[name]


def _refuse_if_playing(site: Site, game: Game[Any]) -> None:
    """Connecting takes the seat from the user's other clients, so only a remote bot's match may be taken over."""
    if not (current := site.get("/me/activity")["match"]):
        return
    match = site.get(f"/matches/{current['id']}")
    remote_users = [player["user"]["id"] for player in match["players"] if player["remote"] and player["user"]]
    if match["game"] != game.name or site.login.user_id not in remote_users:
        fail(f"You are in match {match['id']}. Run this again when it has ended.")
