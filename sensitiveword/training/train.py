# /// script
# requires-python = ">=3.11"
# dependencies = [
#     "faker==40.83.0",
#     "onnx==1.24.0",
#     "onnxruntime==1.32.0",
#     "opencc==1.4.2",
#     "sentencepiece==0.2.3",
#     "torch==2.13.0",
#     "transformers==5.27.1",
# ]
# ///
"""Trains the tagger. From the project's root: PYTHONPATH=. uv run sensitiveword/training/train.py --help"""

import argparse
import json
import math
import random
import shutil
import time
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from sentencepiece import SentencePieceProcessor

from sensitiveword.folding import fold
from sensitiveword.tagger.pieces import BOS, EOS, LABELS, PADDING, tokenize
from sensitiveword.tagger.word_table import Features, WordTable
from sensitiveword.training.examples import Example, read_corpus, read_posts
from sensitiveword.training.export import export
from sensitiveword.training.generator import ExampleGenerator
from sensitiveword.training.model import BASE, Model
from sensitiveword.training.vocabulary import choose_tokens, sentencepiece_model

_LONGEST = 96
_TOKENS_A_BATCH = 640
_WARM_UP_STEPS = 60
_UNSCORED = (-100, -100)
# The weights for the word table start at zero, and have further to go than the rest.
_WORDS_RATE_FACTOR = 8


class Encoded(NamedTuple):
    """An example as the model reads it."""

    tokens: list[int]
    features: Features
    """Of the tokens between BOS and EOS."""
    targets: list[tuple[int, int]]
    """The labels of each token's first and last character: a Chinese token can straddle the edge of a name."""


def encode(vocabulary: SentencePieceProcessor, table: WordTable, example: Example) -> Encoded:
    parts = [(fold(text).cased, LABELS.index(label) if label in LABELS else 0) for text, label in example]
    labels = [label for text, label in parts for _ in text]
    whole = "".join(text for text, _ in parts)
    pieces = tokenize(vocabulary, whole)[:_LONGEST]
    targets = [(labels[start], labels[end - 1]) if start < end else _UNSCORED for _, start, end in pieces]
    tokens = [BOS, *(piece.token for piece in pieces), EOS]
    return Encoded(tokens, table.features(whole, pieces), [_UNSCORED, *targets, _UNSCORED])


def batches_of(examples: list[Encoded], rng: random.Random) -> list[list[Encoded]]:
    """Group examples of similar length into shuffled batches, so that little is spent on padding."""
    batches: list[list[Encoded]] = [[]]
    for example in sorted(examples, key=lambda example: len(example.tokens) + 3 * rng.random()):
        if (len(batches[-1]) + 1) * len(example.tokens) > _TOKENS_A_BATCH:
            batches.append([])
        batches[-1].append(example)
    rng.shuffle(batches)
    return batches


def fit(model: Model, batches: list[list[Encoded]], rate: float, minutes: float, checkpoint: Path) -> None:
    """Train the model. The learning rate falls to zero as the batches or the minutes run out, whichever is sooner."""
    weights = [weight for weight in model.parameters() if weight.requires_grad]
    rest = [weight for weight in weights if weight is not model.words.weight]
    groups = [{"params": rest, "factor": 1}, {"params": [model.words.weight], "factor": _WORDS_RATE_FACTOR}]
    optimiser = torch.optim.AdamW(groups, rate, betas=(0.9, 0.98), fused=True)
    steps, losses, started = len(batches), [], time.monotonic()
    model.train()
    for step, batch in enumerate(batches, 1):
        left = 1 - max((step - 1) / steps, (time.monotonic() - started) / 60 / minutes)
        if left <= 0:
            break
        for group in optimiser.param_groups:
            group["lr"] = group["factor"] * rate * min(step / _WARM_UP_STEPS, left)
        width = max(len(example.tokens) for example in batch)
        inputs = torch.tensor([tokens + [PADDING] * (width - len(tokens)) for tokens, _, _ in batch])
        features = np.stack([np.pad(rows, ((1, width - len(rows) - 1), (0, 0))) for _, rows, _ in batch])
        targets = torch.tensor([labels + [_UNSCORED] * (width - len(labels)) for _, _, labels in batch])
        with torch.autocast("cpu", torch.bfloat16):
            scores = model(inputs, torch.from_numpy(features))
        loss = torch.nn.functional.cross_entropy(scores.float().view(-1, len(LABELS)), targets.view(-1))
        loss.backward()
        torch.nn.utils.clip_grad_norm_(weights, 1.0)
        optimiser.step()
        optimiser.zero_grad()
        losses.append(loss.item())
        if step % 50 == 0:
            print(f"{step}/{steps} loss {sum(losses[-50:]) / 50:.4f}, {time.process_time():.0f} s of CPU", flush=True)
        if step % 250 == 0:
            torch.save(model.state_dict(), checkpoint)
    torch.save(model.state_dict(), checkpoint)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, nargs="+", help="JSON Lines, as the model card describes")
    parser.add_argument("--words", type=Path, required=True, help="the folder that score_words.py wrote")
    parser.add_argument("--out", type=Path, required=True, help="the folder for the model's files")
    parser.add_argument("--passes", type=int, default=5)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--resume", type=Path, nargs="+", help="start from the mean of these .pt or .onnx files")
    parser.add_argument("--rate", type=float, default=2.5e-4)
    parser.add_argument("--minutes", type=float, default=math.inf, help="a limit on the time spent training")
    options = parser.parse_args()
    torch.manual_seed(options.seed)
    torch.set_num_threads(options.threads)
    options.out.mkdir(parents=True, exist_ok=True)

    corpus = read_corpus(options.corpus) + read_posts()
    scored = json.loads(Path(hf_hub_download(BASE, "tokenizer.json")).read_bytes())["model"]["vocab"]
    tokens = choose_tokens(scored, {word for line in corpus for word in line.words})
    proto = sentencepiece_model([scored[token] for token in tokens])
    (options.out / "vocabulary.model").write_bytes(proto)
    vocabulary = SentencePieceProcessor(model_proto=proto)

    table = WordTable(Path(shutil.copy(options.words / "words.npz", options.out)))
    clear_words = json.loads((options.words / "clear_words.json").read_bytes())

    generator, rng, batches = ExampleGenerator(corpus, clear_words, options.seed), random.Random(options.seed), []
    for _ in range(options.passes):
        batches += batches_of([encode(vocabulary, table, example) for example in generator.one_pass()], rng)
    print(f"{len(tokens)} tokens in the vocabulary, {len(batches)} steps", flush=True)
    model = Model(tokens)
    if options.resume:
        model.resume(options.resume)
    fit(model, batches, options.rate, options.minutes, options.out / "checkpoint.pt")
    export(model, options.out / "tagger.onnx")


if __name__ == "__main__":
    main()
