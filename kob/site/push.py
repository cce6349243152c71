"""`kob push`: saves a file, a folder or a zip as a bot on the site."""

from pathlib import Path
from typing import Any

from botproject.layout import ENTRY_POINTS
from botproject.project import Project, content_hash
from botproject.reading import read_path
from kob.bot_paths import local_paths
from kob.failure import fail
from kob.site.bots import DEFAULT_GAME, game_of_project, hashes_of, source_hash
from kob.site.client import Site, SiteError, say
from kob.site.config import Link, read_link, save_link
from kob.site.positions import report_positions

_Bot = dict[str, Any]
_TITLE_CHARACTERS = 100


def push(
    site: Site,
    path: Path,
    *,
    message: str,
    game: str | None,
    title: str | None,
    bot_id: int | None,
    new: bool,
    force: bool,
    league: bool,
) -> None:
    project, game = read_path(path), game or game_of_project(path)
    places = local_paths(path, project)
    files = {name: content_hash(content) for name, content in project.files.items()}
    hashes = files | {ENTRY_POINTS[project.language]: source_hash(project.source.encode())}
    link = None if new else read_link(site.login, path)
    before = site.get(f"/bots/{bot_id}") if bot_id else _linked_bot(site, link)
    if before and game and game != before["game"]:
        fail(f"Bot {before['id']} plays {before['game']}, not {game}. Add --new to make another bot.")
    if before and not force and hashes_of(before) != hashes:
        _refuse_if_unseen(before, link, path)

    uploaded = _upload(site, project, files, before)
    draft = {
        "language": project.language,
        "source": project.source,
        "files": [{"path": name, "sha256": sha256} for name, sha256 in files.items()],
        "message": message,
    }
    if before:
        kept = {name: before[name] for name in ("title", "description")}
        base = {f"base_{name}": before[name] for name in ("version", *kept)}
        bot = site.call("PUT", f"/bots/{before['id']}", json=draft | kept | base | {"title": title or kept["title"]})
    else:
        bot = site.call("POST", "/bots", json=draft | {"title": title or _title_of(path), "game": game or DEFAULT_GAME})
    entry_point = places[None].relative_to(path).as_posix() if path.is_dir() else None
    link = Link(bot_id=bot["id"], game=bot["game"], version=bot["version"], hashes=hashes, entry_point=entry_point)
    save_link(site.login, path, link)

    named = f"version {bot['version']} of bot {bot['id']}, {bot['title']}"
    if before and before["version"] == bot["version"]:
        say(f"No file has changed since {named}.")
    else:
        say(f"Saved {named} ({bot['game']}). Files sent: {uploaded + 1} of {len(hashes)}.")
    say(f"{site.login.url}/bots/{bot['id']}")
    for diagnostic in bot["diagnostics"]:
        say(_describe(diagnostic, places), err=True)
    if not bot["compiles"]:
        playing = bot["playing_version"]
        fail(f"It does not compile, so {f'version {playing} goes on playing' if playing else 'it cannot play yet'}.")
    if league:
        entry = site.call("PUT", f"/bots/{bot['id']}/league")
        say(f"It plays in the league: {site.login.url}/league/{entry['id']}")
    report_positions(site, bot["id"])


def _linked_bot(site: Site, link: Link | None) -> _Bot | None:
    if not link:
        return None
    try:
        bot: _Bot = site.get(f"/bots/{link.bot_id}")
    except SiteError as error:
        if error.code != "no_such_bot":
            raise
        say(f"Bot {link.bot_id} has been deleted, so this makes a new one.")
        return None
    return bot


def _refuse_if_unseen(bot: _Bot, link: Link | None, path: Path) -> None:
    """Refuse unless the site has the files that this path last pushed or pulled."""
    if not link or (link.bot_id, link.hashes) != (bot["id"], hashes_of(bot)):
        fail(
            f"Version {bot['version']} of bot {bot['id']} was saved from somewhere else, so nothing was pushed.\n"
            f"Fetch it with `kob pull {bot['id']} {path if path.is_dir() else 'FOLDER'}`, or push over it with --force."
        )


def _upload(site: Site, project: Project, files: dict[str, str], before: _Bot | None) -> int:
    """Send the contents that the bot's latest version lacks, and return their number."""
    stored = {file["sha256"] for file in before["files"]} if before else set()
    missing = {sha256: project.files[name] for name, sha256 in files.items() if sha256 not in stored}
    for content in missing.values():
        site.call("POST", "/bot-files", content=content, headers={"Content-Type": "application/octet-stream"})
    return len(missing)


def _title_of(path: Path) -> str:
    """Name a bot after its folder or file. A file with an entry point's name says less than its folder does."""
    path = path.resolve()
    name = path.name if path.is_dir() else path.parent.name if path.stem.lower() == "bot" else path.stem
    return name[:_TITLE_CHARACTERS].strip() or "bot"


def _describe(diagnostic: dict[str, Any], places: dict[str | None, Path]) -> str:
    """Return a compiler's message as file:line:column: text, which editors link to the place."""
    file = places.get(diagnostic["file"], diagnostic["file"])
    place = ":".join(str(part) for part in (file, diagnostic["line"], diagnostic["column"]) if part)
    return f"{place}: {diagnostic['message']}"
