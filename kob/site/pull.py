"""`kob pull`: brings a bot's latest version into a folder."""

import json
import secrets
from pathlib import Path, PurePosixPath
from typing import Any

from botproject.layout import ENTRY_POINTS, check_paths
from botproject.left_out import check_kept
from botproject.project import content_hash
from kob.duel.report import escape_controls
from kob.failure import fail
from kob.site.bots import SETTINGS_FILE, hashes_of, source_hash
from kob.site.client import Site, say
from kob.site.config import Link, read_link, save_link


def pull(site: Site, bot_id: int, folder: Path, force: bool) -> None:
    """Merge file by file: take what has changed only on the site, and keep what has changed only here."""
    bot = site.get(f"/bots/{bot_id}")
    theirs, entry_point = hashes_of(bot), ENTRY_POINTS[bot["language"]]
    check_paths(theirs)
    link = read_link(site.login, folder)
    link = link if link and link.bot_id == bot_id else None
    base = link.hashes if link else {}
    places = _places(folder, [*theirs, *base], link)

    taken: list[str] = []
    kept: list[str] = []
    conflicts: list[str] = []
    for name, place in places.items():
        hash_of = source_hash if name == entry_point or name == _base_entry_point(link) else content_hash
        ours = hash_of(place.read_bytes()) if place.exists() else None
        if ours == theirs.get(name):
            continue
        if force or ours in (None, base.get(name)):
            taken.append(name)
        else:
            (kept if theirs.get(name) == base.get(name) else conflicts).append(str(place))
    if conflicts:
        fail(
            escape_controls(f"Nothing was pulled, since it would overwrite your changes in {', '.join(conflicts)}.\n")
            + "Pull into another folder to compare them, or discard them with --force."
        )

    # All is fetched before anything is written, so that a lost connection leaves the folder as it was.
    contents = {name: _content(site, bot, name, theirs[name]) for name in taken if name in theirs}
    for name in taken:
        if name not in theirs:
            places[name].unlink()
    for name, content in contents.items():
        write_whole(places[name], content)
    if not (settings := folder / SETTINGS_FILE).parent.exists():
        write_whole(settings, json.dumps({"game": bot["game"]}).encode())
    local_entry_point = places[entry_point].relative_to(folder).as_posix()
    link = Link(bot_id=bot_id, game=bot["game"], version=bot["version"], hashes=theirs, entry_point=local_entry_point)
    save_link(site.login, folder, link)
    say(
        f"Pulled version {bot['version']} of bot {bot_id}, {bot['title']}, into {folder}."
        f" Files written: {len(contents)}, deleted: {len(taken) - len(contents)}."
    )
    if kept:
        say(f"Your changes in {', '.join(kept)} are kept.")


def write_whole(file: Path, content: bytes) -> None:
    """Write a file so that an interruption leaves no part of it."""
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_name(f".{secrets.token_hex(8)}")
    draft.write_bytes(content)
    draft.replace(file)


def _base_entry_point(link: Link | None) -> str | None:
    return next((name for name in ENTRY_POINTS.values() if name in link.hashes), None) if link else None


def _places(folder: Path, names: list[str], link: Link | None) -> dict[str, Path]:
    """Return where each of a bot's files belongs. Refuses any place that is not a plain file within the folder."""
    entry_point = PurePosixPath(link.entry_point) if link and link.entry_point else PurePosixPath()
    places = {}
    for name in names:
        check_kept(name)  # So that no site can write a hook into .git.
        inside = entry_point if entry_point.name and name == _base_entry_point(link) else entry_point.parent / name
        for part in (inside, *inside.parents[:-1]):
            place = folder / part
            if place.is_symlink() or (place.exists() and not (place.is_file() if part == inside else place.is_dir())):
                fail(escape_controls(f"{place} is in the way of the bot's {name}. Move it, and pull again."))
        places[name] = folder / inside
    return places


def _content(site: Site, bot: dict[str, Any], name: str, sha256: str) -> bytes:
    if name == ENTRY_POINTS[bot["language"]]:
        return str(bot["source"]).encode()
    content = site.request("GET", f"/bot-files/{sha256}").content
    if content_hash(content) != sha256:
        fail(escape_controls(f"{name} arrived damaged, so nothing was pulled."))
    return content
