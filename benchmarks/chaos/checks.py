"""Compares what the site told its users with what it stored. Each check yields a line for each thing that is wrong."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from benchmarks.chaos.ledger import Json, Ledger
from benchmarks.chaos.stored import Standing, Stored
from games.catalog import GAMES
from games.interface import Ranking
from games.record import BadRecordError, Record, replay

# These are from the manual, and not from the code that is being checked.
_STARTING_POINTS = 1500
_POINTS = {"wins": 5, "draws": 0, "losses": -3}


def findings(ledger: Ledger, stored: Stored, work_due: Counter[str]) -> list[str]:
    checks = _saves_and_entries, _results, _points, _records, _unfair_losses, _duels, _tournaments
    return [
        *(f"{surprise} ({times} times)" for surprise, times in Counter(ledger.surprises).items()),
        *(finding for check in checks for finding in check(ledger, stored)),
        *(f"{name} remain: {rows}" for name, rows in stored.unfinished.items() if rows),
        *(f"too few {name} got done: {short} short" for name, short in (work_due - ledger.work_done()).items()),
    ]


def _saves_and_entries(ledger: Ledger, stored: Stored) -> Iterator[str]:
    for save in ledger.saves:
        if save not in stored.saves:
            yield f"version {save.version} of bot {save.bot_id} was acknowledged, but is not stored as it was sent"
    for entry in ledger.entries:
        if entry not in stored.entries:
            yield f"entry {entry.entry_id} was acknowledged, but did not play in tournament {entry.tournament_id}"


def _results(ledger: Ledger, stored: Stored) -> Iterator[str]:
    for announced in ledger.results:
        if announced != (match := stored.matches.get(announced["id"])):
            yield f"match {announced['id']} was announced as {announced}, but is stored as {match}"
    for match_id, user_id in sorted(ledger.seats):
        players = stored.matches[match_id]["players"] if match_id in stored.matches else []
        if user_id not in [player["user"]["id"] for player in players if player["user"]]:
            yield f"user {user_id} played in match {match_id}, but has no stored seat in it"


def _points(ledger: Ledger, stored: Stored) -> Iterator[str]:
    """Work out every standing afresh from the results."""
    sums: defaultdict[tuple[str, int], Counter[str]] = defaultdict(Counter)
    for match in stored.matches.values():
        trophies = GAMES[match["game"]].ranking is Ranking.TROPHIES
        if not (match["result"] and match["listed"] and (match["rated"] or trophies)):
            continue
        places = match["result"]["places"]
        for player, place, score in zip(match["players"], places, match["result"]["scores"], strict=True):
            if player["user"]:
                outcome = "losses" if place > 1 else "wins" if places.count(1) == 1 else "draws"
                change = score if trophies else _POINTS[outcome]
                sums[match["game"], player["user"]["id"]].update({"points": change, outcome: 1})
                if player["points_change"] != change:
                    yield f"match {match['id']} shows {player['points_change']} points in place of {change}"
    for game, user_id in sorted(sums.keys() | stored.standings.keys()):
        total = sums[game, user_id]
        start = _STARTING_POINTS if GAMES[game].ranking is Ranking.POINTS else 0
        due = Standing(start + total["points"], total["wins"], total["draws"], total["losses"])
        if (standing := stored.standings.get((game, user_id))) != due:
            yield f"user {user_id} has {standing} in {game}, but their matches add up to {due}"
    for table, (rows, due_rows) in stored.rank_counts.items():
        if rows != due_rows:
            yield f"{table} differs from the ratings in {sorted(rows ^ due_rows)}"


def _records(ledger: Ledger, stored: Stored) -> Iterator[str]:
    for match_id, record in stored.records.items():
        try:
            replay(GAMES[record["game"]], Record.model_validate(record))
        except BadRecordError as error:
            yield f"the record of match {match_id} does not verify: {error}"


def _unfair_losses(ledger: Ledger, stored: Stored) -> Iterator[str]:
    """No simulated player is ever late, and no bot ever fails, so any such loss is the site's doing."""
    for match in stored.matches.values():
        causes = match["result"]["causes"] if match["result"] else []
        for seat, (player, cause) in enumerate(zip(match["players"], causes, strict=False)):
            if why := player["fault"] or (cause == "timeout" and cause):
                yield f"seat {seat} lost {match['game']} match {match['id']} ({match['origin']}) by a {why}"
    for duel in ledger.duels.values():
        if any(duel["score"]["faults"]):
            yield f"duel {duel['id']} has games that were lost by a fault"


def _duels(ledger: Ledger, stored: Stored) -> Iterator[str]:
    for duel in ledger.duels.values():
        score = duel["score"]
        counts = {len(score["points"]), sum(score["wins"]) + score["draws"]}
        if duel["status"] != "finished" or counts != {duel["games"]}:
            yield f"duel {duel['id']} of {duel['games']} games is {duel['status']}, with the score {score}"
    if len(scores := {tuple(duel["score"]["points"]) for duel in ledger.duels.values()}) > 1:
        yield f"the same duel gave different scores: {sorted(scores)}"


def _table(tournament: Json) -> list[Json]:
    """Return the standings without the bots' titles, which come late if the redaction service was down."""
    return [row | {"bot_title": None} for row in tournament["standings"]]


def _tournaments(ledger: Ledger, stored: Stored) -> Iterator[str]:
    for tournament_id, announced in ledger.tournaments.items():
        if (before := _table(announced)) != (after := _table(stored.tournaments[tournament_id])):
            yield f"the standings of tournament {tournament_id} changed after its end, from {before} to {after}"
    for pairing in stored.pairings:
        is_bye = pairing.second_id is None and pairing.kind != "check"
        if sorted(pairing.match_ids) != list(range(0 if is_bye else pairing.games)):
            yield f"pairing {pairing.id} of {pairing.games} games counts the games {sorted(pairing.match_ids)}"
        if sorted(pairing.match_ids.values()) != sorted(set(pairing.kept_match_ids) & stored.matches.keys()):
            yield f"pairing {pairing.id} counts the matches {pairing.match_ids}, but has {pairing.kept_match_ids}"
    made = Counter(
        (each.tournament_id, each.kind, each.round, each.first_id, each.second_id) for each in stored.pairings
    )
    yield from (f"the pairing {key} was made {times} times" for key, times in made.items() if times > 1)
