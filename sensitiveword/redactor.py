"""The local redaction: rules, word lists and the tagger, put together."""

import re
from collections.abc import Iterable
from threading import Event

from sensitiveword.folding import fold
from sensitiveword.layout import apply_layout
from sensitiveword.masking import Finding, mask, outside
from sensitiveword.models import Purpose, Redacted
from sensitiveword.purposes import among_players
from sensitiveword.rules import find_hostile, find_private
from sensitiveword.settings import ListSettings
from sensitiveword.tagger.spans import Tagger
from sensitiveword.words.lexicon import Lexicon

_CAMEL_CASE_BOUNDARY = re.compile("(?<=[a-z])(?=[A-Z])")
_NAME_PUNCTUATION = re.compile(r"[-_.·]")


class Redactor:
    """Masks text and checks user names, with no network access. It is safe to share between threads."""

    def __init__(self, lists: ListSettings) -> None:
        self._lexicon = Lexicon(lists)
        self._tagger = Tagger()

    def redact(self, text: str, purpose: Purpose = "publish", abandoned: Event | None = None) -> Redacted:
        """Mask a text. Raises CancelledError soon after `abandoned` is set."""
        folded = fold(text)
        tagged = self._tagger.find(folded.cased, abandoned)
        found = [*find_private(folded.text), *self._offensive(folded.text, tagged), *tagged]
        found = apply_layout(text, folded, found)
        found = outside(found, self._lexicon.allowed_by_operator(folded.text))
        if purpose != "publish":
            found = among_players(folded.text, found)
        return mask(text, (Finding(*folded.original_span(start, end), kind) for start, end, kind in found))

    def is_abusive(self, user_name: str) -> bool:
        """Return whether the name is abusive, either as it stands or split into words at capitals and punctuation."""
        in_words = _NAME_PUNCTUATION.sub(" ", _CAMEL_CASE_BOUNDARY.sub(" ", user_name))
        if self._lexicon.is_allowed_by_operator(fold(user_name).text):
            return False
        readings = (fold(user_name).text, fold(in_words).text)
        return any(outside(self._offensive(text), self._lexicon.allowed_by_operator(text)) for text in readings)

    def _offensive(self, text: str, tagged: Iterable[Finding] = ()) -> list[Finding]:
        return [*outside(find_hostile(text, tagged), self._lexicon.innocent(text)), *self._lexicon.find(text)]
