"""Cuts the base model's 250,000 tokens down to those that Chinese and English need."""

import re

from sentencepiece import sentencepiece_model_pb2

from sensitiveword.folding import fold
from sensitiveword.tagger.pieces import BOS, EOS, PADDING, SPACE, UNKNOWN

_LATIN_TOKENS = 36_000
_CHINESE = re.compile("[\u4e00-\u9fff]+")
_OTHER_CHARACTER = re.compile("[\u0370-\u04ff\u00a1-\u024f\u2000-\u30ff\U0001f300-\U0001f9ff]")


def choose_tokens(scored: list[tuple[str, float]], corpus_words: set[str]) -> list[int]:
    """Return the base model's ids of the tokens to keep, the four special ones first."""
    latin: list[int] = []
    others: list[int] = []
    for token, (spelling, _) in enumerate(scored[UNKNOWN + 1 : -1], UNKNOWN + 1):
        bare = spelling.removeprefix(SPACE)
        if fold(bare).cased != bare:
            continue
        if bare.isascii():
            # Whole capitalised words are mostly names, which are rare but are what we are after.
            wanted = spelling != bare and (bare in corpus_words or (bare.istitle() and len(bare) <= 7))
            (others if wanted or len(bare) <= 1 else latin).append(token)
        elif _CHINESE.fullmatch(spelling) or _OTHER_CHARACTER.fullmatch(spelling):
            others.append(token)
    latin.sort(key=lambda token: -scored[token][1])
    room = _LATIN_TOKENS - sum(scored[token][0].removeprefix(SPACE).isascii() for token in others)
    return [BOS, PADDING, EOS, UNKNOWN, *sorted(others + latin[:room])]


def sentencepiece_model(scored: list[tuple[str, float]]) -> bytes:
    """Build a SentencePiece model that changes no character, so that offsets follow from the tokens' lengths."""
    model = sentencepiece_model_pb2.ModelProto()  # type: ignore[attr-defined]  # protobuf makes it on import
    kinds = model.SentencePiece
    for token, (spelling, score) in enumerate(scored):
        kind = kinds.NORMAL if token > UNKNOWN else kinds.UNKNOWN if token == UNKNOWN else kinds.CONTROL
        model.pieces.add(piece=spelling, score=score, type=kind)
    model.normalizer_spec.name = "identity"
    model.normalizer_spec.add_dummy_prefix = False
    model.normalizer_spec.remove_extra_whitespaces = False
    return bytes(model.SerializeToString())
