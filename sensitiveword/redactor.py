"""The local redaction: rules, word lists and the tagger, put together."""

from collections.abc import Iterable
from threading import Event

from sensitiveword import user_names
from sensitiveword.folding import fold
from sensitiveword.layout import apply_layout
from sensitiveword.masking import Finding, mask, outside
from sensitiveword.models import Purpose, Redacted
from sensitiveword.purposes import among_players
from sensitiveword.rules import abuse, find_hostile, find_private
from sensitiveword.settings import ListSettings
from sensitiveword.tagger.spans import Tagger
from sensitiveword.words.lexicon import Lexicon


class Redactor:
    """Masks text and checks user names, with no network access. It is safe to share between threads."""

    def __init__(self, lists: ListSettings) -> None:
        self._lexicon = Lexicon(lists)
        self._tagger = Tagger()

    def redact(self, text: str, purpose: Purpose = "publish", abandoned: Event | None = None) -> Redacted:
        """Mask a text. Raises CancelledError soon after `abandoned` is set."""
        folded = fold(text)
        tagged = self._tagger.find(folded.cased, abandoned)
        found = [*find_private(folded.text), *self._offensive(folded.text, purpose, tagged), *tagged]
        if purpose == "title":
            found += self._offensive_in_camel_case(folded.cased)
        found = apply_layout(text, folded, found)
        found = outside(found, self._lexicon.allowed_by_operator(folded.text))
        if purpose != "publish":
            found = among_players(folded.text, found)
        return mask(text, (Finding(*folded.original_span(start, end), kind) for start, end, kind in found))

    def is_abusive(self, user_name: str) -> bool:
        """Return whether the name is abusive in either of its readings."""
        whole, in_words = user_names.readings(user_name)
        if self._lexicon.is_allowed_by_operator(whole):
            return False
        return any(
            kind == "listed" or not user_names.can_be_a_name(text[start:end], in_words)
            for text in (whole, in_words)
            for start, end, kind in outside(
                self._offensive(text) + user_names.find_run_together(text), self._lexicon.allowed_by_operator(text)
            )
        )

    def _offensive(self, text: str, purpose: Purpose = "publish", tagged: Iterable[Finding] = ()) -> list[Finding]:
        rules = abuse.RULES + (abuse.CHAT_RULES if purpose == "chat" else [])
        by_rules = [finding for rule in rules for finding in rule.find(text)]
        found = [*find_hostile(text, tagged), *self._lexicon.find(text, by_rules)]
        return [*found, *abuse.find_insults_beside(text, found)] if purpose == "chat" else found

    def _offensive_in_camel_case(self, cased: str) -> list[Finding]:
        return [
            Finding(word.start() + start, word.start() + end, kind)
            for word in user_names.CAMEL_CASE_WORD.finditer(cased)
            for start, end, kind in self._lexicon.find(word[0].lower())
        ]
