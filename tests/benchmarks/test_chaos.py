"""A short round of the chaos benchmark on the default set-up, and proof that each of its checks can fail."""

import asyncio
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from copy import deepcopy
from types import SimpleNamespace

import pytest

from benchmarks.chaos.checks import findings
from benchmarks.chaos.faults import Fault, cause, plan
from benchmarks.chaos.ledger import work_due
from benchmarks.chaos.players import Player
from benchmarks.chaos.rounds import Round
from benchmarks.chaos.site import Site

FAULTS, SEED = 4, 155
pytestmark = pytest.mark.timeout(600)


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """Play a round, then settle one of its matches a second time, and stop the site."""
    with ExitStack() as cleanup, ThreadPoolExecutor(1) as thread:  # This thread may have a loop running.
        site = Site("default", tmp_path_factory.mktemp("chaos"), cleanup)
        this = Round(site, SEED)
        thread.submit(this.run, plan("default", FAULTS, SEED)).result()
        ledger, stored = deepcopy(this.ledger), this.read_stored()
        thread.submit(asyncio.run, settle_again(site, this.users, rated_match(stored))).result()
        settled_twice = this.read_stored()
        site.stop()
        yield SimpleNamespace(site=site, caused=this.caused, ledger=ledger, stored=stored, settled_twice=settled_twice)


async def settle_again(site, users, match):
    """Make a finished match look cut short before its last step, and have its players finish it once more."""
    site.query(
        f"UPDATE matches SET status = 'running', inputs = json_remove(inputs, '$[#-1]') WHERE id = {match['id']}"
    )
    site.query(f"INSERT INTO taken_seats SELECT user_id, match_id FROM seats WHERE match_id = {match['id']}")
    await cause(site, Fault("backend", 0, "kill", 0, 0))
    (stopping := asyncio.Event()).set()
    await asyncio.gather(*(Player(users[each["user"]["id"]], "snake", stopping).run() for each in match["players"]))


def rated_match(stored):
    """Return the first snake match that moved points."""
    rated = [match for _, match in sorted(stored.matches.items()) if match["game"] == "snake" and match["rated"]]
    return next(match for match in rated if match["players"][0]["points_change"])


def test_nothing_is_lost_and_nobody_loses_because_of_us(played):
    assert {(fault.target, fault.kind) for fault in played.caused} > {("backend", "kill"), ("botrunner", "kill")}
    assert findings(played.ledger, played.stored, work_due(FAULTS)) == []
    assert played.site.leftovers() == []


def test_a_double_settlement_is_found(played):
    found = findings(played.ledger, played.settled_twice, work_due(FAULTS))
    wronged = {int(finding.split()[1]) for finding in found if "but their matches add up to" in finding}
    assert wronged == {player["user"]["id"] for player in rated_match(played.stored)["players"]}


def first(things):
    return next(iter(things.values()))


def played_pairing(stored):
    return next(pairing for pairing in stored.pairings if pairing.match_ids)


PLANTED = {
    "is not stored as it was sent": lambda ledger, stored: stored.saves.remove(ledger.saves[-1]),
    "did not play in tournament": lambda ledger, stored: stored.entries.remove(ledger.entries[0]),
    "was announced as": lambda ledger, stored: ledger.results[0].update(status="stopped"),
    "has no stored seat": lambda ledger, stored: ledger.seats.add((10**6, 1)),
    "points in place of": lambda ledger, stored: rated_match(stored)["players"][0].update(points_change=10),
    "differs from the ratings": lambda ledger, stored: stored.rank_counts["rating_counts"][0].pop(),
    "does not verify": lambda ledger, stored: stored.records[rated_match(stored)["id"]]["inputs"].pop(),
    "by a timeout": lambda ledger, stored: rated_match(stored)["result"].update(causes=["timeout", None]),
    "by a crash": lambda ledger, stored: rated_match(stored)["players"][1].update(fault="crash"),
    "lost by a fault": lambda ledger, stored: first(ledger.duels)["score"].update(faults=[0, 1]),
    "with the score": lambda ledger, stored: first(ledger.duels)["score"]["points"].append(1.0),
    "changed after its end": lambda ledger, stored: first(ledger.tournaments)["standings"].reverse(),
    "counts the games": lambda ledger, stored: played_pairing(stored).match_ids.popitem(),
    "counts the matches": lambda ledger, stored: played_pairing(stored).kept_match_ids.clear(),
    "was made 2 times": lambda ledger, stored: stored.pairings.append(stored.pairings[0]),
    "jobs remain": lambda ledger, stored: stored.unfinished["jobs"].append((1, "duel", 1)),
    "too few matches": lambda ledger, stored: ledger.results.clear(),
}


@pytest.mark.parametrize("finding", PLANTED)
def test_a_planted_error_is_found(played, finding):
    ledger, stored = deepcopy((played.ledger, played.stored))
    PLANTED[finding](ledger, stored)
    assert any(finding in each for each in findings(ledger, stored, work_due(FAULTS)))


def test_a_file_and_a_process_that_are_left_behind_are_found(played):
    folder = played.site.temporary_folder
    (file := folder / "forgotten").touch()
    waiting = [sys.executable, "-c", "print(flush=True); input()"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(waiting, env=os.environ | {"TMPDIR": str(folder)}, **pipes) as process:
        process.stdout.readline()
        found = played.site.leftovers(wait_seconds=0)
        process.kill()
    file.unlink()
    assert [each.partition(":")[0] for each in found] == [f"process {process.pid}", "file forgotten"]
