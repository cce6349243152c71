"""`kob pull`: brings a bot's latest version into a folder."""

import json
import secrets
from pathlib import Path, PurePosixPath
from typing import Any

from botproject.layout import ENTRY_POINTS, check_paths, language_of
from botproject.left_out import check_kept
from botproject.project import content_hash, is_entry_name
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
    base_entry_point = next((name for name in ENTRY_POINTS.values() if name in base), entry_point)
    names = [*theirs, *base]
    local_entry_point = _local_entry_point(folder, names, base_entry_point, link, guess=not force)
    places = _places(folder, names, base_entry_point, local_entry_point)

    taken: list[str] = []
    kept: list[str] = []
    conflicts: list[str] = []
    for name, place in places.items():
        hash_of = source_hash if name in (entry_point, base_entry_point) else content_hash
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

    # Where letter case does not count, deleting Util.py also deletes the util.py that it was renamed to.
    deleted = {name.casefold() for name in taken if name not in theirs}
    taken += [name for name in theirs if name.casefold() in deleted and name not in taken]

    # All is fetched before anything is written, so that a lost connection leaves the folder as it was.
    contents = {name: _content(site, bot, name, theirs[name]) for name in taken if name in theirs}
    for name in taken:
        if name not in theirs:
            places[name].unlink()
    for name, content in contents.items():
        write_whole(places[name], content)
    if not (settings := folder / SETTINGS_FILE).parent.exists():
        write_whole(settings, json.dumps({"game": bot["game"]}).encode())
    entry_place = places[entry_point].relative_to(folder).as_posix()
    link = Link(bot_id=bot_id, game=bot["game"], version=bot["version"], hashes=theirs, entry_point=entry_place)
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


def _local_entry_point(
    folder: Path, names: list[str], entry_point: str, link: Link | None, guess: bool
) -> PurePosixPath:
    """Return the file that stands for the entry point in the folder, such as src/main.py.

    It may have been renamed since the last push, or the folder moved. Do not `guess` if the file may be overwritten.
    """
    linked = PurePosixPath(link.entry_point if link and link.entry_point else entry_point)
    others = set(names) - {entry_point}
    beside = sorted(file.name for file in (folder / linked.parent).glob("*") if guess and is_entry_name(file.name))
    for name in (linked.name, *beside):
        fits = name not in others and language_of(name) == language_of(entry_point)
        if fits and (folder / linked.parent / name).exists():
            return linked.with_name(name)
    return linked.with_name(entry_point)


def _places(folder: Path, names: list[str], entry_point: str, local_entry_point: PurePosixPath) -> dict[str, Path]:
    """Return where each of a bot's files belongs. Refuses any place that is not a plain file within the folder."""
    places = {}
    for name in names:
        check_kept(name)  # So that no site can write a hook into .git.
        inside = local_entry_point if name == entry_point else local_entry_point.parent / name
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
