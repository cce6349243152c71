"""Cuts folded text into the model's tokens. Training uses it too."""

from typing import NamedTuple

from sentencepiece import SentencePieceProcessor

OPENING, PADDING, CLOSING, UNKNOWN = range(4)
LABELS = (None, "name", "address")
SPACE = "▁"


class Piece(NamedTuple):
    token: int
    start: int
    end: int
    """A leading space is left out of the span."""


def cut(vocabulary: SentencePieceProcessor, text: str) -> list[Piece]:
    """A line break becomes the closing token, and a run of blanks counts once."""
    pieces: list[Piece] = []
    end = -1
    for line in text.split("\n"):
        after_blank = True
        # The added space takes the place of the line break, so offsets stay true.
        for spelling in vocabulary.encode(f" {line}", out_type=str):
            start, end = end + spelling.startswith(SPACE), end + len(spelling)
            if start < end or not after_blank:
                pieces.append(Piece(vocabulary.piece_to_id(spelling), start, end))
            after_blank = start == end
        if pieces and pieces[-1].token != CLOSING:
            pieces.append(Piece(CLOSING, end, end))
    return pieces[:-1]
