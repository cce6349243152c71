# /// script
# requires-python = ">=3.11"
# dependencies = ["jieba==0.42.1", "opencc==1.4.2", "sentencepiece==0.2.3", "spacy==3.8.*", "torch==2.13.0"]
# ///
"""Builds the tagger's word table. A small classifier learns from the corpus what a word's vector says of its class."""

import argparse
import json
import math
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import jieba
import numpy as np
import torch
from spacy.vocab import Vocab

from sensitiveword.folding import fold
from sensitiveword.tagger.word_table import (
    CHINESE_RUN,
    CLASSES,
    LATIN_WORD,
    LONGEST_CHINESE_WORD,
    chinese_candidates,
    key_of,
)
from sensitiveword.training.examples import Line, read_corpus, word_lists

_TAGS = ("nr", "nrt", "nrfg", "ns", "nt", "nz", "n", "v", "i", "l")
_CLEAR = 0.9
_STEPS, _BATCH = 1500, 256


def read_vectors(model: Path) -> tuple[dict[str, int], torch.Tensor]:
    """Return each word's row and the rows, of about unit variance. The last row is zero."""
    vocab = Vocab().from_disk(model / "vocab", exclude=["lookups"])
    rows = {vocab.strings[key]: row for key, row in vocab.vectors.key2row.items() if key in vocab.strings}
    vectors = torch.nn.functional.normalize(torch.tensor(vocab.vectors.data)) * math.sqrt(vocab.vectors.shape[1])
    return rows, torch.nn.functional.pad(vectors, (0, 0, 0, 1))


def english_traits(rows: dict[str, int]) -> dict[str, list[float]]:
    """Return what is known of each word besides its vector: how rare it and its lower-case form are, and its case."""

    def rarity(word: str) -> float:
        return math.log1p(rows.get(word, 2 * len(rows))) / 2 - 5

    return {word: [rarity(word), rarity(word.lower()), word.islower()] for word in rows if LATIN_WORD.fullmatch(word)}


def chinese_traits(rows: dict[str, int]) -> dict[str, list[float]]:
    """Return each word's part of speech and frequency in jieba's dictionary, its length and its first character."""
    with jieba.get_dict_file() as file:
        entries = {word: (int(count), tag) for word, count, tag in (line.decode().split() for line in file)}
    surnames, traits = set(word_lists("zh")["surnames"]), {}
    for word in sorted(rows.keys() | entries.keys()):
        if CHINESE_RUN.fullmatch(word) and len(word) <= LONGEST_CHINESE_WORD and fold(word).cased == word:
            count, tag = entries.get(word, (0, ""))
            shape = [len(word) == 2, len(word) == 3, word[0] in surnames, len(word) == 3 and word[0] in surnames]
            traits[word] = [math.log1p(count) / 2, *(3.0 * flag for flag in [*shape, *map(tag.__eq__, _TAGS)])]
    return traits


def labelled_words(corpus: list[Line], language: str) -> Iterator[tuple[str, str | None]]:
    parts = [part for line in corpus if line.language == language for part in line.parts]
    famous = [(name, "name") for name in word_lists(language)["famous"].split("|")]
    for typed, label in [*parts, *famous]:
        text = fold(typed).cased
        if label == "handle":
            continue
        if language == "en":
            words = LATIN_WORD.findall(text)
        elif label:
            words = text.split("·")
        else:
            words = [text[start:end] for start, end in chinese_candidates(text)]
        yield from ((word, None if label == "role" else label) for word in words)


def score(corpus: list[Line], language: str, model: Path) -> tuple[list[str], torch.Tensor]:
    """Return the language's words, and each one's probability of each class."""
    rows, vectors = read_vectors(model)
    traits = english_traits(rows) if language == "en" else chinese_traits(rows)

    def inputs(words: list[str]) -> torch.Tensor:
        return torch.cat([vectors[[rows.get(word, -1) for word in words]], torch.tensor([*map(traits.get, words)])], 1)

    counts = Counter(pair for pair in labelled_words(corpus, language) if pair[0] in traits)
    known = inputs([word for word, _ in counts])
    targets = torch.tensor([CLASSES.index(label) for _, label in counts])
    # By the root of the count, or a few common words would decide everything.
    weights = torch.tensor([math.sqrt(count) * (2 if label else 1) for (_, label), count in counts.items()])
    # Small and with dropout, so that it is no surer of the corpus's words than of others.
    layers = [torch.nn.Linear(known.shape[1], 64), torch.nn.ReLU(), torch.nn.Linear(64, len(CLASSES))]
    classifier = torch.nn.Sequential(torch.nn.Dropout(0.25), *layers)
    optimiser = torch.optim.AdamW(classifier.parameters(), weight_decay=0.3)
    for step in range(_STEPS):
        optimiser.param_groups[0]["lr"] = 2e-3 * (1 - step / _STEPS)
        batch = torch.multinomial(weights, _BATCH, replacement=True)
        torch.nn.functional.cross_entropy(classifier(known[batch]), targets[batch]).backward()
        optimiser.step()
        optimiser.zero_grad()
    words = list(traits)
    classifier.eval().requires_grad_(False)
    scores = [classifier(inputs(words[start : start + 10_000])) for start in range(0, len(words), 10_000)]
    return words, torch.cat(scores).softmax(1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, nargs="+", help="JSON Lines, as the model card describes")
    parser.add_argument("--en", type=Path, required=True, help="the folder of spaCy's en_core_web_lg")
    parser.add_argument("--zh", type=Path, required=True, help="the folder of spaCy's zh_core_web_md")
    parser.add_argument("--out", type=Path, required=True, help="the folder for words.npz and clear_words.json")
    options = parser.parse_args()
    torch.manual_seed(0)
    options.out.mkdir(parents=True, exist_ok=True)

    corpus, keys, scores, clear = read_corpus(options.corpus), [], [], {}
    for language, model in (("en", options.en), ("zh", options.zh)):
        words, probabilities = score(corpus, language, model)
        keys += [key_of(word) for word in words]
        scores.append((255 * probabilities).round().byte().numpy())
        clear[language] = {
            label or "ordinary": [words[row] for row in (column > _CLEAR).nonzero().flatten().tolist()]
            for label, column in zip(CLASSES, probabilities.T, strict=True)
        }
    unique, rows = np.unique(np.array(keys, np.uint32), return_index=True)
    np.savez_compressed(options.out / "words.npz", keys=unique, scores=np.concatenate(scores)[rows])
    (options.out / "clear_words.json").write_text(json.dumps(clear))


if __name__ == "__main__":
    main()
