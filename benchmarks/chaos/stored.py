"""Reads what a quiet site has stored: through the API, and from the database what the API does not show."""

import json
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

import httpx

from benchmarks.chaos.ledger import Entry, Json, Save
from benchmarks.chaos.site import PATIENCE_SECONDS, Site

_UNFINISHED = {
    "running matches": "SELECT id FROM matches WHERE status = 'running'",
    "taken seats": "SELECT user_id, match_id FROM taken_seats",
    "saved inputs": "SELECT DISTINCT match_id FROM saved_inputs",
    "tickets in the queue": "SELECT user_id FROM tickets",
    "jobs": "SELECT id, kind, subject FROM jobs",
    "running duels": "SELECT id FROM duels WHERE status = 'running'",
    "running tournaments": "SELECT id FROM tournaments WHERE status = 'running'",
    "unfinished pairings": "SELECT id FROM tournament_pairings WHERE NOT finished",
}
"""Queries that find no row on a quiet site."""
_SAVES = "SELECT bot_id, files.number, data FROM bot_version_files AS files JOIN file_chunks USING (content_id)"
# The matches of a tournament entry that was replaced are hidden until they are swept.
_MATCHES = "SELECT id FROM matches WHERE origin != 'tournament' OR id IN (SELECT match_id FROM tournament_matches)"
_RANKED_ENTRIES = "SELECT tournament_id, user_id, id FROM tournament_entries WHERE seed IS NOT NULL"
_PAIRINGS = "SELECT id, tournament_id, kind, round, first_id, second_id, games, results FROM tournament_pairings"


class Standing(NamedTuple):
    points: int
    wins: int
    draws: int
    losses: int


class Pairing(NamedTuple):
    id: int
    tournament_id: int
    kind: str
    round: int
    first_id: int
    second_id: int | None
    games: int
    match_ids: dict[int, int]
    """By the number of the game, as the pairing counts them."""
    kept_match_ids: list[int]
    """All that were stored for it."""


@dataclass
class Stored:
    saves: set[Save]
    entries: list[Entry]
    """Those that were ranked in their tournament."""
    matches: dict[int, Json]
    records: dict[int, Json]
    standings: dict[tuple[str, int], Standing]
    """By game and user."""
    rank_counts: dict[str, tuple[set[tuple[Any, ...]], set[tuple[Any, ...]]]]
    """For each table of counts, its rows and what they should be."""
    tournaments: dict[int, Json]
    pairings: list[Pairing]
    unfinished: dict[str, list[tuple[Any, ...]]]


def read_when_quiet(site: Site, admin_token: str) -> Stored:
    """Wait for the site to recover and to finish its work, and then read. What it never finishes is in `unfinished`."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while (not site.is_healthy() or any(map(site.query, _UNFINISHED.values()))) and time.monotonic() < deadline:
        time.sleep(0.5)
    if not site.is_healthy():
        raise TimeoutError("The site did not recover.")
    url, headers = f"http://127.0.0.1:{site.ports[0]}/api/v1", {"Authorization": f"Bearer {admin_token}"}
    with httpx.Client(base_url=url, headers=headers, timeout=60, trust_env=False) as api:
        return _read(site, lambda path: api.get(path).raise_for_status().json())


def _read(site: Site, get: Callable[[str], Json]) -> Stored:
    matches = {match_id: get(f"/matches/{match_id}") for (match_id,) in site.query(_MATCHES)}
    finished = [match_id for match_id, match in matches.items() if match["status"] == "finished"]
    ratings = site.query("SELECT game, user_id, points, wins, draws, losses FROM ratings")
    return Stored(
        saves={Save(bot_id, version, data.decode()) for bot_id, version, data in site.query(_SAVES)},
        entries=list(map(Entry._make, site.query(_RANKED_ENTRIES))),
        matches=matches,
        records={match_id: get(f"/matches/{match_id}/record") for match_id in finished},
        standings={(game, user_id): Standing(*figures) for game, user_id, *figures in ratings},
        rank_counts={
            table: (
                set(site.query(f"SELECT game, {key}, players FROM {table} WHERE players != 0")),
                set(site.query(f"SELECT game, {key}, count(*) FROM ratings WHERE {key} IS NOT NULL GROUP BY 1, 2")),
            )
            for table, key in (("rating_counts", "points"), ("skill_counts", "floor"))
        },
        tournaments={each: get(f"/tournaments/{each}") for (each,) in site.query("SELECT id FROM tournaments")},
        pairings=_read_pairings(site),
        unfinished={name: site.query(query) for name, query in _UNFINISHED.items()},
    )


def _read_pairings(site: Site) -> list[Pairing]:
    kept = site.query("SELECT pairing_id, match_id FROM tournament_matches")
    pairings = []
    for *columns, results in site.query(_PAIRINGS):
        match_ids = {int(number): game[-1] for number, game in json.loads(results).items()}
        kept_match_ids = [match_id for pairing_id, match_id in kept if pairing_id == columns[0]]
        pairings.append(Pairing._make([*columns, match_ids, kept_match_ids]))
    return pairings
