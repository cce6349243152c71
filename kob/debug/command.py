"""The `kob debug` command."""

import resource
import signal
import sys
from contextlib import closing
from pathlib import Path

from botrunner.languages import LANGUAGES
from kob.debug import cpp, java, javascript, python
from kob.debug.replayer import Replayer, say
from kob.debug.session import Debugger, Session
from kob.debug.sources import locate
from kob.debug.turns import Turn
from kob.failure import fail
from kob.starter.languages import ATTACH_PORTS, local_files
from kob.starter.project import write_files
from servicekit.temporary_folder import TemporaryFolder

_DEBUG = {"python": python.debug, "javascript": javascript.debug, "java": java.debug, "cpp": cpp.debug}
_STACK_BYTES = 256 * 2**20
"""More than the site gives, as code that is built for a debugger takes more."""


def debug_bot(bot: Path, turns: list[Turn], debugger: Debugger) -> None:
    """Play the turns to the bot, and stop in its move on the last."""
    for number in (signal.SIGTERM, signal.SIGHUP):  # So that the bot and the temporary folder go too.
        signal.signal(number, lambda received, _: sys.exit(128 + received))
    with closing(TemporaryFolder("kob-debug-")) as folder:
        scratch = folder.path
        sources = locate(bot, scratch)
        language = LANGUAGES[sources.language]
        if advice := language.missing():
            fail(f"{language.label} is not installed. To install it: {advice}")
        if debugger == "editor" and language.name not in ATTACH_PORTS:
            fail(
                f"An editor can't attach to a {language.label} bot. In a project from kob new, "
                "give --save-states .kob/game.jsonl instead, and start the editor's debugger on that file."
            )
        launchers = {path.name: path.read_bytes() for path in (Path(__file__).parent / "templates").glob("under_*")}
        write_files(scratch, local_files(language.name) | launchers)
        say(f"Replaying {turns[-1].game.name} from seat {turns[-1].seat}, up to step {turns[-1].step}.")
        _DEBUG[language.name](Session(sources, scratch, Replayer(turns, scratch), debugger, _raise_stack_limit()))


def write_states(turns: list[Turn], path: Path) -> None:
    try:
        with path.open("xb") as file:
            file.writelines(turn.input_line() for turn in turns)
    except OSError as error:
        fail(f"Cannot write {path}: {error.strerror}.")
    say(f"Wrote the states of seat {turns[-1].seat}, up to step {turns[-1].step}, to {path}.")


def _raise_stack_limit() -> int:
    """Give the programs that we start a large stack, or as much as the system allows, and return its size."""
    _, most = resource.getrlimit(resource.RLIMIT_STACK)
    size = _STACK_BYTES if most == resource.RLIM_INFINITY else min(_STACK_BYTES, most)
    resource.setrlimit(resource.RLIMIT_STACK, (size, most))
    return size
