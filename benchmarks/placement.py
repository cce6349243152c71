"""How soon and how well the league places new bots, in a seeded simulation: python -m benchmarks.placement"""

import heapq
import math
import random
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from statistics import correlation, fmean, pvariance
from typing import Annotated, NamedTuple

import typer

from backend.features.league import placement
from backend.features.league.placement import Candidate
from backend.features.ranking.skill import NEWCOMER, after_game, shown
from backend.features.tournaments.estimates import HOUSE_SECONDS
from benchmarks.verdict import conclude
from games.catalog import GAMES

_POINTS_PER_MU = shown(1, 0)[0]
_ROUNDS_AT_ONCE = 2
_NEAREST = 60
_START_SECONDS = 0.3
_SLOW_SECONDS = 24.0
"""30 moves at 0.8 s."""
_HOUSE_ERROR = 70
"""The standard deviation of a declared rating from the truth. This and the next two are in points."""
_PAIRING_EFFECT = 60
"""The standard deviation of an edge that one bot has over one particular other."""
_LUCK = 400 / math.log(10)
"""The scale of Elo's logistic curve. Results follow it, so that the rating model is not tested on its own terms."""


@dataclass(frozen=True)
class Scenario:
    name: str
    newcomers: int
    settled: int = 0
    mean: int = 1100
    spread: int = 250
    slow_share: float = 0.1
    draw_margin: int = 20
    """A game closer than this many points is drawn: 6% of even games at 20, and 33% at 120."""
    outliers: tuple[int, ...] = ()
    """The true ratings of the first newcomers."""
    new_versions: bool = False
    """Whether a newcomer starts from its last version's rating, which is about 150 points off."""


SCENARIOS = (
    Scenario("One, among 50 settled", 1, settled=50),
    Scenario("One, far stronger", 1, settled=50, outliers=(2500,)),
    Scenario("One, far weaker", 1, settled=50, outliers=(100,)),
    Scenario("One, a new version", 1, settled=50, new_versions=True),
    Scenario("One, on a new site", 1),
    Scenario("40, all quick", 40, slow_share=0),
    Scenario("40, a tenth slow", 40),
    Scenario("40, many draws", 40, draw_margin=120),
    Scenario("40, four far out", 40, outliers=(0, 100, 2400, 2600)),
    Scenario("40, much alike", 40, mean=1000, spread=100),
    Scenario("30, all slow", 30, slow_share=1),
)


@dataclass(frozen=True)
class Rule:
    name: str
    choose: Callable[[Candidate, Sequence[Candidate], random.Random], Candidate]
    is_placed: Callable[[float, int], bool]
    rates_house: bool


def _nearest_to_random_aim(player: Candidate, others: Sequence[Candidate], chance: random.Random) -> Candidate:
    aim = chance.gauss(player.mu, player.sigma + 4)
    return min(others, key=lambda other: (abs(other.mu - aim), chance.random()))


def _most_informative(player: Candidate, others: Sequence[Candidate], chance: random.Random) -> Candidate:
    nearest = sorted(others, key=lambda other: abs(other.mu - player.mu))[:_NEAREST]
    return placement.choose_opponent(player, nearest, placing=True, chance=chance)


BASELINE = Rule("fixed 20", _nearest_to_random_aim, lambda _sigma, games: games >= 20, rates_house=False)
LEAGUE = Rule("league", _most_informative, placement.is_placed, rates_house=True)


@dataclass
class Bot:
    entry: Candidate
    true_rating: float
    seconds: float
    games: int = 0
    placed_at: float = math.inf

    @property
    def error(self) -> float:
        return self.entry.mu * _POINTS_PER_MU - self.true_rating


class Simulation:
    """One league under one rule. A seed gives the same bots under every rule."""

    def __init__(self, scenario: Scenario, rule: Rule, seed: str) -> None:
        self._scenario, self._rule, self._chance = scenario, rule, random.Random(seed)
        self._edges: dict[tuple[int, int], float] = {}
        self._bots: list[Bot] = []
        self.games = 0
        for index in range(scenario.newcomers + scenario.settled):
            self._add_user_bot(index)
        for name in GAMES["snake"].house_bots:
            self._add_house_bot(name)
        self.newcomers = self._bots[: scenario.newcomers]

    def _add_user_bot(self, index: int) -> None:
        scenario, chance = self._scenario, self._chance
        rating = chance.gauss(scenario.mean, scenario.spread)
        rating = scenario.outliers[index] if index < len(scenario.outliers) else rating
        seconds = _SLOW_SECONDS if chance.random() < scenario.slow_share else chance.lognormvariate(-1.5, 1.2)
        if index < scenario.newcomers:
            mu = chance.gauss(rating, 150) / _POINTS_PER_MU if scenario.new_versions else NEWCOMER[0]
            self._bots.append(Bot(Candidate(index, mu, NEWCOMER[1], None), rating, seconds))
        else:
            entry = Candidate(index, chance.gauss(rating, 40) / _POINTS_PER_MU, chance.uniform(1.5, 2.5), seconds)
            self._bots.append(Bot(entry, rating, seconds, placed_at=0))

    def _add_house_bot(self, name: str) -> None:
        declared, seconds = placement.house_skill(GAMES["snake"], name), HOUSE_SECONDS[name]
        rating = self._chance.gauss(declared[0] * _POINTS_PER_MU, _HOUSE_ERROR)
        if self._scenario.settled:
            entry = Candidate(len(self._bots), self._chance.gauss(rating, 40) / _POINTS_PER_MU, 2, seconds)
        else:
            entry = Candidate(len(self._bots), *(declared if self._rule.rates_house else NEWCOMER), None)
        self._bots.append(Bot(entry, rating, seconds, placed_at=0))

    def run(self) -> "Simulation":
        """Play rounds until all newcomers are placed. They take turns, each with one round at a time."""
        waiting, now = deque(self.newcomers), 0.0
        running: list[tuple[float, int, int]] = []
        while waiting or running:
            if waiting and len(running) < _ROUNDS_AT_ONCE:
                if (player := waiting.popleft()).placed_at > now:
                    others = [bot.entry for bot in self._bots if bot is not player]
                    opponent = self._bots[self._rule.choose(player.entry, others, self._chance).id]
                    end = now + 2 * (_START_SECONDS + player.seconds + opponent.seconds)
                    heapq.heappush(running, (end, player.entry.id, opponent.entry.id))
            else:
                now, first, second = heapq.heappop(running)
                self._finish_round(self._bots[min(first, second)], self._bots[max(first, second)], now)
                waiting.append(self._bots[first])
        return self

    def _finish_round(self, first: Bot, second: Bot, now: float) -> None:
        edge = self._edges.setdefault((first.entry.id, second.entry.id), self._chance.gauss(0, _PAIRING_EFFECT))
        for _ in range(2):
            quantile = self._chance.random()
            lead = first.true_rating - second.true_rating + edge + _LUCK * math.log(quantile / (1 - quantile))
            places = (1, 1) if abs(lead) < self._scenario.draw_margin else (1, 2) if lead > 0 else (2, 1)
            skills = after_game([(bot.entry.mu, bot.entry.sigma) for bot in (first, second)], places)
            for bot, (mu, sigma) in zip((first, second), skills, strict=True):
                bot.entry = replace(bot.entry, mu=mu, sigma=sigma, seconds_per_game=bot.seconds)
                bot.games += 1
            self.games += 1
        for bot in (first, second):
            if self._rule.is_placed(bot.entry.sigma, bot.games):
                bot.placed_at = min(bot.placed_at, now)

    def squared_error(self) -> float:
        """Return the newcomers' mean squared error. For a class, a shift that all of them share is not counted."""
        errors = [bot.error for bot in self.newcomers]
        return pvariance(errors) if len(errors) > 1 else errors[0] ** 2

    def rank_correlation(self) -> float:
        if len(self.newcomers) == 1:
            return math.nan
        by_truth = sorted(self.newcomers, key=lambda bot: bot.true_rating)
        ranks = range(len(by_truth))
        return correlation(ranks, sorted(ranks, key=lambda rank: by_truth[rank].entry.mu))


class Figures(NamedTuple):
    games: float
    """Games played in all, for each newcomer."""
    mean_seconds: float
    last_seconds: float
    error: float
    rank_correlation: float


def measure(scenario: Scenario, rule: Rule, seed: int, newcomers: int) -> Figures:
    trials = range(math.ceil(newcomers / scenario.newcomers))
    runs = [Simulation(scenario, rule, f"{seed} {trial}").run() for trial in trials]
    return Figures(
        games=fmean(run.games for run in runs) / scenario.newcomers,
        mean_seconds=fmean(bot.placed_at for run in runs for bot in run.newcomers),
        last_seconds=fmean(max(bot.placed_at for bot in run.newcomers) for run in runs),
        error=math.sqrt(fmean(run.squared_error() for run in runs)),
        rank_correlation=fmean(run.rank_correlation() for run in runs),
    )


def main(
    seed: Annotated[int, typer.Option(help="The constants were tuned on seeds below 100.")] = 100,
    newcomers: Annotated[int, typer.Option(min=1, help="How many to place in each scenario, over all trials.")] = 2000,
) -> None:
    """Compares the league's placing with a fixed 20 games against opponents near a random aim."""
    print(f"{'Newcomers':24}{'Rule':10}{'Games each':>11}{'Mean s':>8}{'Last s':>8}{'Error':>7}{'Spearman':>10}")
    holds = True
    for scenario in SCENARIOS:
        baseline, league = (measure(scenario, rule, seed, newcomers) for rule in (BASELINE, LEAGUE))
        for rule, (games, mean, last, error, spearman) in ((BASELINE, baseline), (LEAGUE, league)):
            ranks = "" if math.isnan(spearman) else f"{spearman:10.3f}"
            print(f"{scenario.name:24}{rule.name:10}{games:11.1f}{mean:8.0f}{last:8.0f}{error:7.0f}{ranks}")
        holds &= league.error <= baseline.error
    conclude("in no scenario is the rating error greater than after a fixed 20 games", holds)


if __name__ == "__main__":
    typer.run(main)
