"""Finds the files of the bot to debug, where the author's editor has them."""

from dataclasses import dataclass
from pathlib import Path

from botproject.errors import ProjectError
from botproject.layout import ENTRY_POINTS
from botproject.reading import is_zip, read_path
from botrunner.models import Program
from botrunner.runner import form_of
from kob.bot_paths import local_paths
from kob.failure import fail
from kob.starter.project import write_files

NEEDS_MOVE = "kob debug takes only a bot with a move function, such as kob new writes."
CLASSIC_ADVICE = 'Run it under your own debugger on the "classic" line of a state, which --save-states FILE writes.'


@dataclass(frozen=True)
class Sources:
    """A bot's code on disk. The entry point's path is absolute, and its folder is the bot's."""

    language: str
    entry: Path
    files: list[str]
    """The bot's other files, by path within that folder."""


def locate(bot: Path, scratch: Path) -> Sources:
    """Return the sources of a file or folder in place, and those of a zip after unpacking it in `scratch`."""
    try:
        project = read_path(bot)
    except OSError as error:
        fail(f"Cannot read {error.filename}: {error.strerror}.")
    except ProjectError as error:
        fail(f"{bot}: {error}")
    form = form_of(Program(language=project.language, source=project.source))
    if form == "gomocup":
        fail(f"{bot} is a Gomocup engine, and {NEEDS_MOVE}")
    if form == "classic":
        fail(f"{bot} is a classic whole program, and {NEEDS_MOVE} {CLASSIC_ADVICE}")
    if is_zip(bot.name) or is_zip((entry := local_paths(bot, project)[None]).name):
        write_files(scratch / "bot", project.all_files())
        entry = scratch / "bot" / ENTRY_POINTS[project.language]
    return Sources(project.language, entry.resolve(), list(project.files))
