"""Checks on a bot's draft and language, before it is compiled."""

import unicodedata
from collections.abc import Sequence

from backend.features.bots.schemas import BotDraft, NamedFile
from backend.infra.errors import Reason, RefusedError
from backend.infra.text import one_line, paragraphs, require_storable, unix_lines
from botproject.layout import ENTRY_POINTS
from botproject.left_out import check_kept
from botproject.project import check_other_paths
from botrunner.models import MAX_SOURCE_BYTES, Abilities, Diagnostic, Language, Program

MAX_TITLE, MAX_DESCRIPTION, MAX_MESSAGE = 100, 300, 200


def validate_draft(draft: BotDraft) -> BotDraft:
    title = require_storable(one_line(draft.title), "title", MAX_TITLE)
    if not title:
        raise RefusedError(Reason.EMPTY_TITLE, "title")
    return BotDraft(
        title=title,
        source=validate_source(draft.source),
        description=require_storable(paragraphs(draft.description), "description", MAX_DESCRIPTION),
        language=draft.language.strip().lower(),
        files=draft.files,
        message=require_storable(one_line(draft.message or ""), "message", MAX_MESSAGE),
    )


def validate_source(typed: str) -> str:
    source = unix_lines(require_storable(typed, "source"))
    if not source.strip():
        raise RefusedError(Reason.EMPTY_SOURCE, "source")
    if len(source.encode()) > MAX_SOURCE_BYTES:
        raise RefusedError(Reason.TOO_LARGE, "source", limit=f"{MAX_SOURCE_BYTES // 1024} KB")
    return source


def program_of(draft: BotDraft, files_if_left_out: Sequence[NamedFile] = ()) -> Program:
    """Return a draft's code. Raises ProjectError if its paths can't be those of a bot."""
    if draft.language not in ENTRY_POINTS:
        raise RefusedError(Reason.UNKNOWN_LANGUAGE, "language", names=", ".join(ENTRY_POINTS))
    files = files_if_left_out if draft.files is None else draft.files
    check_other_paths(draft.language, (file.path for file in files))
    for file in draft.files or ():
        check_kept(file.path)
    hashes = {unicodedata.normalize("NFC", file.path): file.sha256 for file in files}
    return Program(language=draft.language, source=draft.source, files=hashes)


def known_language(abilities: Abilities, name: str) -> Language:
    for language in abilities.languages:
        if language.name == name:
            return language
    raise RefusedError(Reason.UNKNOWN_LANGUAGE, "language", names=", ".join(each.name for each in abilities.languages))


def require_runnable(abilities: Abilities, name: str) -> None:
    language = known_language(abilities, name)
    if abilities.isolation is None:
        raise RefusedError(Reason.NO_SANDBOX)
    if not language.available:
        raise RefusedError(Reason.LANGUAGE_MISSING, "language", language=language.label)


def does_not_compile(diagnostics: list[Diagnostic]) -> RefusedError:
    places = (":".join(str(part) for part in (each.file, each.line) if part) for each in diagnostics)
    errors = (
        f"{place}: {each.message}" if place else each.message for place, each in zip(places, diagnostics, strict=True)
    )
    return RefusedError(Reason.DOES_NOT_COMPILE, "source", errors="\n".join(errors))
