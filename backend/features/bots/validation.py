"""Checks on a bot's draft and language, before it is compiled."""

from backend.features.bots.schemas import BotDraft
from backend.infra.errors import Reason, RefusedError
from backend.infra.text import one_line, paragraphs, require_storable, unix_lines
from botrunner.models import MAX_SOURCE_BYTES, Abilities, Diagnostic, Language

MAX_TITLE, MAX_DESCRIPTION = 100, 300


def validate_draft(draft: BotDraft) -> BotDraft:
    title = require_storable(one_line(draft.title), "title", MAX_TITLE)
    if not title:
        raise RefusedError(Reason.EMPTY_TITLE, "title")
    source = unix_lines(require_storable(draft.source, "source"))
    if not source.strip():
        raise RefusedError(Reason.EMPTY_SOURCE, "source")
    if len(source.encode()) > MAX_SOURCE_BYTES:
        raise RefusedError(Reason.TOO_LARGE, "source", limit=f"{MAX_SOURCE_BYTES // 1024} KB")
    description = require_storable(paragraphs(draft.description), "description", MAX_DESCRIPTION)
    return BotDraft(title=title, description=description, language=draft.language.strip().lower(), source=source)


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
    errors = (f"{each.line}: {each.message}" if each.line else each.message for each in diagnostics)
    return RefusedError(Reason.DOES_NOT_COMPILE, "source", errors="\n".join(errors))
