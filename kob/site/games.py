"""`kob games`: downloads the user's games, with their bots' logs."""

from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import orjson

from botproject.layout import language_of
from games.catalog import GAMES
from kob.failure import fail
from kob.site.client import Site, SiteError, say
from kob.site.pull import write_whole

_Match = dict[str, Any]


def download_games(
    site: Site, folder: Path | None, losses: bool, bot_id: int | None, game: str | None, since: datetime | None
) -> None:
    folder = folder or _default_folder()
    saved = skipped = 0
    for match in _own_matches(site, game=game, bot_id=bot_id, since=since and since.astimezone().isoformat()):
        if losses and not _is_loss(match):
            continue
        if (file := folder / _file_name(match)).exists():
            skipped += 1
        elif content := _fetch(site, match):
            write_whole(file, content)
            say(str(file))
            saved += 1
    say(f"Games downloaded: {saved}. Already in {folder}: {skipped}.")


def _default_folder() -> Path:
    """Beside a bot's source the games go in a hidden folder, or the next push would make them part of the bot."""
    in_bot = any(language_of(file.name) for file in Path().iterdir())
    return Path(".kob/games" if in_bot else "games")


def _own_matches(site: Site, **filters: Any) -> Iterator[_Match]:
    cursor = None
    while True:
        page = site.get("/me/matches", limit=100, cursor=cursor, **filters)
        yield from page["items"]
        if not (cursor := page["next"]):
            return


def _is_loss(match: _Match) -> bool:
    places = match["result"]["places"]
    return any(places[seat] > min(places) for seat in match["your_seats"])


def _file_name(match: _Match) -> str:
    """The start is in the name because another site, or this one after a restore, uses the same ids."""
    if match["game"] not in GAMES:
        fail(f"Match {int(match['id'])} is of a game that this kob does not know. Upgrade it, or choose with --game.")
    started = datetime.fromisoformat(match["started_at"]).astimezone(UTC)
    return f"{match['game']}-{int(match['id'])}-{started:%Y%m%d-%H%M%S}.json"


def _fetch(site: Site, match: _Match) -> bytes | None:
    """Return a game's file, or None if the site has deleted the game since listing it, as the league does."""
    try:
        logs = site.get(f"/matches/{match['id']}/bot-logs")
        record = site.get(f"/matches/{match['id']}/record")
    except SiteError as error:
        if error.code != "no_such_match":
            raise
        return None
    for log in logs:
        for move in log["moves"]:
            # The rules give the rest of the input again, but a tournament may have a time of its own.
            log["overrides"] = {"time_ms": move.pop("input")["time_ms"]}
    # Even an empty log tells `kob debug` which seat the bot had.
    bots = [seat for seat in match["your_seats"] if match["players"][seat]["bot"] or match["players"][seat]["remote"]]
    logs = logs or [{"seat": seat, "moves": []} for seat in bots]
    return orjson.dumps(record | {"logs": logs, "match": match}, option=orjson.OPT_APPEND_NEWLINE)
