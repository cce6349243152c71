"""Splits folded text into the model's tokens. Training uses it too."""

from typing import NamedTuple

from sentencepiece import SentencePieceProcessor

BOS, PADDING, EOS, UNKNOWN = range(4)
LABELS = (None, "name", "address")
SPACE = "▁"


class Piece(NamedTuple):
    """A token and its range in the text. The range leaves out a leading space."""

    token: int
    start: int
    end: int


def tokenize(vocabulary: SentencePieceProcessor, text: str) -> list[Piece]:
    """Split the text into tokens. A line break becomes EOS, and a run of blanks counts once."""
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
        if pieces and pieces[-1].token != EOS:
            pieces.append(Piece(EOS, end, end))
    return pieces[:-1]
