"""The requests and replies of the bot routes."""

from dataclasses import dataclass
from datetime import datetime

from pydantic import BaseModel, Field, computed_field

from backend.infra.games import DEFAULT_GAME
from botproject.layout import ENTRY_POINTS
from botrunner.models import Abilities as RunnerAbilities
from botrunner.models import ContentHash, Diagnostic, Program
from botrunner.models import Language as RunnerLanguage


class Language(RunnerLanguage):
    @computed_field(description="The name of the file that `source` is.")  # type: ignore[prop-decorator]
    @property
    def entry_point(self) -> str:
        return ENTRY_POINTS[self.name]


class Abilities(RunnerAbilities):
    languages: list[Language]  # type: ignore[assignment]


class Content(BaseModel):
    sha256: ContentHash
    size: int


class NamedFile(BaseModel):
    path: str = Field(description="Within the bot's folder, with / between its parts.")
    sha256: ContentHash


class StoredFile(NamedFile):
    size: int


class Code(BaseModel):
    language: str
    source: str = Field(description="The text of the entry point.")
    files: list[StoredFile] = Field(description="The other files, in the order of their paths.")

    def program(self) -> Program:
        return Program(
            language=self.language, source=self.source, files={each.path: each.sha256 for each in self.files}
        )


class BotDraft(BaseModel):
    title: str
    description: str = ""
    language: str
    source: str = Field(description="The text of the entry point.")
    files: list[NamedFile] | None = Field(
        None, description="The other files, from /bot-files. Left out, a save keeps those of the latest version."
    )
    message: str | None = Field(None, description="One line about the change, kept with the new version.")


class NewBot(BotDraft):
    game: str = DEFAULT_GAME


class SaveBase(BaseModel):
    """The bot as the caller last read it. If any part that is given has changed since, the save is refused."""

    base_version: int | None = Field(None, description="The version that was edited.")
    base_title: str | None = Field(None, description="The title as it was read. A new title makes no new version.")
    base_description: str | None = Field(None, description="The description as it was read.")


class BotSave(SaveBase, BotDraft):
    pass


class BotSummary(BaseModel):
    id: int
    game: str
    title: str
    description: str
    language: str
    version: int = Field(description="The latest, from 1. Each save of changed code adds one.")
    compiles: bool = Field(description="Whether the latest version does.")
    playing_version: int | None = Field(description="The latest version that compiles, which is the one that plays.")
    created_at: datetime
    updated_at: datetime


class Bot(Code, BotSummary):
    diagnostics: list[Diagnostic]


class VersionSummary(BaseModel):
    number: int
    language: str
    message: str
    compiles: bool
    created_at: datetime


class Version(Code, VersionSummary):
    diagnostics: list[Diagnostic]


@dataclass(frozen=True, slots=True)
class PlayingBot:
    """The version of a bot that plays, with its code."""

    id: int
    version: int
    title: str
    program: Program
