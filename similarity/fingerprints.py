"""Turns a submission into fingerprints: a hash of each run of tokens, which renaming does not change."""

import gc
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath

import numpy as np
from numpy.typing import NDArray

from similarity.dead_code import defined_name, never_called, with_effect
from similarity.lexing import Token, TooSlowError, lex
from similarity.normalising import normalised
from similarity.sources import SourceFile, Sources
from similarity.statements import statements_of

RUN = 14
"""The tokens in a fingerprint, and so in the shortest match. That is about two lines."""
_SECONDS, _SECONDS_A_CHARACTER = 0.05, 30e-6
"""The CPU time for lexing a file: about ten times what ordinary code takes."""
_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)


@dataclass(frozen=True)
class Fingerprints:
    """Each array has an element for each token."""

    hashes: NDArray[np.uint64]
    """Of the run that starts at the token, or 0 if the file ends first."""
    files: NDArray[np.int32]
    lines: NDArray[np.int32]
    unused: NDArray[np.bool_]
    """Whether the token is in a function that is never called."""
    in_header: NDArray[np.bool_]
    """Whether the token is in a function's header."""
    whole: bool
    """False if a limit of size or time cut something off."""


def fingerprints_of(sources: Sources) -> Fingerprints:
    lexed = [_tokens_in_time(file) for file in sources.files]
    parsed = [statements_of(file, tokens) for file, (tokens, _) in zip(sources.files, lexed, strict=True)]
    alive = with_effect(parsed)
    uncalled = never_called(parsed, alive)
    qualifiers = {"self", "this", *(PurePosixPath(file.path).stem for file in sources.files)}
    rows: list[tuple[Token, int, bool, bool]] = []
    for number, file in enumerate(sources.files):
        for index, statement in enumerate(parsed[number]):
            if id(statement) in alive:
                about = number, id(statement) in uncalled, bool(defined_name(statement, index))
                rows += [(token, *about) for token in normalised(statement.tokens, file.language, qualifiers)]
    tokens, numbers, unused, in_header = zip(*rows, strict=True) if rows else ((), (), (), ())
    files = np.array(numbers, np.int32)
    return Fingerprints(
        hashes=_hashes(tokens, files),
        files=files,
        lines=np.array([token.line for token in tokens], np.int32),
        unused=np.array(unused, np.bool_),
        in_header=np.array(in_header, np.bool_),
        whole=sources.whole and all(finished for _, finished in lexed),
    )


def spread(values: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """Given a value (or a row) for each run, return for each token the greatest among the runs that include it."""
    result, width = values.copy(), 1
    while width < RUN:
        step = min(width, RUN - width)
        result[step:] = np.maximum(result[step:], result[:-step])
        width += step
    return result


def _tokens_in_time(file: SourceFile) -> tuple[list[Token], bool]:
    """Return the tokens that were found in the time allowed, and whether those are all."""
    tokens: list[Token] = []
    collecting = gc.isenabled()
    gc.disable()  # One collection of a large heap takes longer than a small file is allowed.
    try:
        for token in lex(file, _SECONDS + _SECONDS_A_CHARACTER * sum(map(len, file.lines))):
            tokens.append(token)
    except TooSlowError:
        return tokens, False
    finally:
        if collecting:
            gc.enable()
    return tokens, True


def _hashes(tokens: Sequence[Token], files: NDArray[np.int32]) -> NDArray[np.uint64]:
    """Hash each run. A name counts as the distance to its last use within the run, so only its pattern matters."""
    last_use: dict[str, int] = {}
    codes, distances = [], []
    for index, token in enumerate(tokens):
        codes.append(1 if token.is_name else RUN + zlib.crc32(token.text.encode()))
        distances.append(index - last_use.get(token.text, index) if token.is_name else 0)
        last_use[token.text] = index
    code, distance = np.array(codes, np.uint64), np.array(distances, np.uint64)
    hashes, runs = np.zeros(len(tokens), np.uint64), max(0, len(tokens) - RUN + 1)
    for offset in range(RUN):
        part = slice(offset, offset + runs)
        hashes[:runs] = (hashes[:runs] + code[part] + distance[part] * (distance[part] <= offset)) * _MULTIPLIER
        hashes ^= hashes >> np.uint64(29)
    hashes[:runs] *= files[:runs] == files[RUN - 1 :]
    return hashes
