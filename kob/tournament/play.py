"""Plays a tournament's games on the worker pool."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from botrunner.series.game_loop import Plan
from kob.duel.bots import Bot
from kob.duel.command import defer_interrupt
from kob.duel.progress import game_counter
from kob.duel.record_writer import RecordWriter
from kob.duel.worker_pool import WorkerPool
from kob.tournament.results import Results
from tournament.model import Pairing
from tournament.schedule import games_due, is_finished, next_pairings, series_seed, total_games

_NAME_CHARACTERS = 25


def play(results: Results, bots: Sequence[Bot], pool: WorkerPool, writer: RecordWriter | None) -> None:
    """Play to the end, adding each game to `results` as it ends. `bots` are by id. Raises RunnerError."""
    with game_counter(total_games(results.tournament)) as show:
        while not is_finished(results.tournament):
            tournament = results.tournament
            results.tournament = replace(tournament, pairings=[*tournament.pairings, *next_pairings(tournament)])
            for (pairing, second), game in pool.play_many(list(_due(results, bots, with_logs=bool(writer)))):
                with defer_interrupt():
                    results.add(pairing, second, game)
                    if writer:
                        names = results.names[pairing.first], results.names[second]
                        writer.save(game, names, _file_prefix(pairing, names))
                show(results.played, "")
    results.finished = True


def _due(results: Results, bots: Sequence[Bot], with_logs: bool) -> Iterator[tuple[tuple[Pairing, int], Plan, range]]:
    """Yield each pairing that has games to play with its second entrant, its plan and those games."""
    tournament = results.tournament
    for pairing in tournament.pairings:
        if pairing.second is not None and (due := games_due(tournament, pairing)):
            plan = Plan(
                results.game,
                (bots[pairing.first], bots[pairing.second]),
                series_seed(tournament, pairing),
                "all" if with_logs else "none",
                fault_logs=True,
                move_ms=results.move_ms,
            )
            yield (pairing, pairing.second), plan, range(due[0].number, due[-1].number + 1)


def _file_prefix(pairing: Pairing, names: tuple[str, str]) -> str:
    first, second = (re.sub(r"[^\w.]+", "_", name)[:_NAME_CHARACTERS] for name in names)
    return f"round{pairing.round}-{pairing.position + 1}-{first}-vs-{second}"
