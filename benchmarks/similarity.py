"""How well the similarity report tells disguised copies from independent bots, and how fast it is."""

import argparse
import itertools
import statistics
import time
from collections.abc import Mapping
from random import Random

from benchmarks.copied_bots.bots import Bot, independent_bots
from benchmarks.copied_bots.disguises import DISGUISES, all_disguises, rename
from benchmarks.verdict import conclude
from similarity.comparison import Comparison
from similarity.sources import sources_of

_TARGET_SECONDS = 30


def scores(bots: Mapping[str, Bot]) -> dict[tuple[str, str], float]:
    comparison = Comparison({name: sources_of(bot.files()) for name, bot in bots.items()}, ["snake"])
    return {(pair.a, pair.b): pair.score for pair in comparison.pairs(0)}


def row(title: str, values: list[float]) -> None:
    print(f"{title:34}{len(values):6}{min(values):8.2f}{statistics.median(values):8.2f}{max(values):8.2f}")


def measure_scores(bots: dict[str, Bot], random: Random) -> bool:
    """Print the scores, and return whether every disguised copy is above every independent pair."""
    print(f"{'':34}{'pairs':>6}{'lowest':>8}{'median':>8}{'highest':>8}")
    alike = [(a, b) for a, b in itertools.combinations(bots, 2) if bots[a].language == bots[b].language]
    in_class = scores(bots)
    independent = [in_class[pair] for pair in alike]
    row("independent, in the class", independent)
    alone = [scores({a: bots[a], b: bots[b]})[a, b] for a, b in alike]
    row("independent, two alone", alone)
    row("independent, with a house bot", [score for (_, b), score in in_class.items() if b not in bots])
    copies = []
    for title, disguise in DISGUISES.items():
        found = scores(bots | {f"{name} copy": disguise(bot, random) for name, bot in bots.items()})
        copies += [found[name, f"{name} copy"] for name in bots]
        row(title, copies[-len(bots) :])
    for size in (3, 5, 20):
        shared = []
        for name in random.sample(list(bots), 4):
            ring = {f"{name} {number}": all_disguises(bots[name], random) for number in range(size)}
            found = scores({other: bot for other, bot in bots.items() if other != name} | ring)
            shared += [found[pair] for pair in itertools.combinations(ring, 2)]
        row(f"{size} share one source", shared)
        copies += shared
    return min(copies) > max(independent + alone)


def measure_speed(bots: dict[str, Bot], count: int, random: Random) -> float:
    """Return the CPU seconds for this many submissions, each made of five bots."""
    submissions = {}
    for number, bot in zip(range(count), itertools.cycle(bots.values())):
        kin = [each for each in bots.values() if each.language == bot.language]
        text = "\n".join(rename(each, random).text for each in random.choices(kin, k=5))
        submissions[str(number)] = sources_of(Bot(bot.language, text).files())
    began = time.process_time()
    Comparison(submissions, ["snake"]).pairs()
    seconds = time.process_time() - began
    lines = sum(len(file.lines) for sources in submissions.values() for file in sources.files)
    print(f"{count} submissions, {lines:,} lines in all: {seconds:.1f} s of CPU")
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--submissions", type=int, default=400, help="how many are timed")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    bots, random = independent_bots(), Random(options.seed)
    separated = measure_scores(bots, random)
    seconds = measure_speed(bots, options.submissions, random)
    target = f"every copy scores above every independent pair, and the timed run takes under {_TARGET_SECONDS} s"
    conclude(target, separated and seconds < _TARGET_SECONDS)


if __name__ == "__main__":
    main()
