"""What `kob` keeps in the user's configuration folder: the login, and which bot each pushed path belongs to."""

import os
import tempfile
from pathlib import Path
from typing import TypeVar

from platformdirs import user_config_path
from pydantic import BaseModel, ValidationError

from botproject.project import content_hash
from kob.failure import fail

_Model = TypeVar("_Model", bound=BaseModel)


class SavedLogin(BaseModel):
    url: str
    user_id: int
    token: str


class Link(BaseModel):
    """The bot that a path was last pushed to or pulled from, and what both then held."""

    bot_id: int
    game: str
    version: int
    hashes: dict[str, str]
    """Of the bot's files, by their paths in the bot."""
    entry_point: str | None = None
    """Where the entry point is in the local folder. It may have another name there, or be in a subfolder."""


def login_file() -> Path:
    return user_config_path("king-of-bots", appauthor=False) / "login.json"


def read_login() -> SavedLogin:
    return read_model(login_file(), SavedLogin) or fail(
        "You are not logged in. Make a token in the site's Settings, and run `kob login URL`."
    )


def save_login(login: SavedLogin) -> None:
    _write_private(login_file(), login)


def read_link(login: SavedLogin, path: Path) -> Link | None:
    return read_model(_link_file(login, path), Link)


def save_link(login: SavedLogin, path: Path, link: Link) -> None:
    _write_private(_link_file(login, path), link)


def read_model(file: Path, model: type[_Model]) -> _Model | None:
    """Read a JSON file, or return None if there is none."""
    try:
        return model.model_validate_json(file.read_text("utf-8-sig"))
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (ValidationError, UnicodeDecodeError):
        fail(f"{file} is damaged. Delete it, and try again.")


def _link_file(login: SavedLogin, path: Path) -> Path:
    """Each link has a file of its own, so that two pushes at once cannot undo each other's."""
    key = os.fsencode(f"{login.url} {login.user_id} {os.path.normcase(path.resolve())}")
    return login_file().with_name("bots") / f"{content_hash(key)[:32]}.json"


def _write_private(file: Path, model: BaseModel) -> None:
    file.parent.mkdir(0o700, parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=file.parent, delete=False) as draft:  # Only its owner can read it.
        draft.write(model.model_dump_json(indent=2).encode())
    Path(draft.name).replace(file)
