"""The league's background work. One backend does it, or its pace would grow with their number."""

from functools import partial

from backend.features.league.duel_games import DuelPlay
from backend.features.league.retention import sweep
from backend.features.league.rounds import Rounds
from backend.features.league.service import LeagueService
from backend.infra.background import SWEEP_SECONDS, Background
from backend.infra.db.database import Database

_POLL_SECONDS = 0.5


async def schedule(
    background: Background, database: Database, league: LeagueService, rounds: Rounds, duels: DuelPlay, pause_ms: int
) -> None:
    await league.add_house_bots()
    await sweep(database)
    for seconds, work in (
        (_POLL_SECONDS, league.sync_with_bots),
        (_POLL_SECONDS, rounds.place_newcomers),
        (max(_POLL_SECONDS, pause_ms / 1000), rounds.play_regular),
        (_POLL_SECONDS, duels.advance),
        (SWEEP_SECONDS, partial(sweep, database)),
    ):
        background.repeat(seconds, work, leader_only=True)
