"""The requests and replies of the bot routes."""

from dataclasses import dataclass
from datetime import datetime

from pydantic import BaseModel, Field

from backend.infra.games import DEFAULT_GAME
from botrunner.models import Diagnostic, Program


class BotDraft(BaseModel):
    title: str
    description: str = ""
    language: str
    source: str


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


class Bot(BotSummary):
    source: str
    diagnostics: list[Diagnostic]


class VersionSummary(BaseModel):
    number: int
    language: str
    compiles: bool
    created_at: datetime


class Version(VersionSummary):
    source: str
    diagnostics: list[Diagnostic]


@dataclass(frozen=True, slots=True)
class PlayingBot:
    """The version of a bot that plays, with its code."""

    id: int
    version: int
    title: str
    program: Program
