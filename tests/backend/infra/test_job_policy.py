"""Who gets the next place on a runner."""

from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from backend.infra.scheduling.job_policy import QueueState, RunningJob, WaitingWork, units_to_claim
from backend.infra.scheduling.usage import sleepers_of
from botrunner.models import Capacity

TWO_CORES = {"runner": Capacity(cores=2, bot_processes=128, series=16)}
QUICK, SLOW = WaitingWork(since=0, quick=True), WaitingWork(since=0, quick=False)


def fill(state, runners=TWO_CORES):
    while choice := state.choose(runners):
        state.running.append(RunningJob(*choice, seconds=0))
    return Counter(job.share for job in state.running)


def test_one_owner_alone_keeps_every_core_of_every_runner_busy():
    runners = {url: Capacity(cores=1, bot_processes=128, series=8) for url in "ab"}
    state = QueueState({("duel", "me"): QUICK}, [], {})
    fill(state, runners)
    assert Counter(job.runner for job in state.running) == {"a": 2, "b": 2}


def test_five_owners_of_sleepers_leave_a_newcomer_every_core():
    state = QueueState({("duel", f"sleeper {number}"): SLOW for number in range(5)}, [], {})
    fill(state)
    state.waiting["duel", "me"] = QUICK
    assert fill(state)["duel", "me"] == 3


def test_an_organisers_sleepers_take_half_the_places_and_leave_the_others_theirs():
    sleepers, others = ("tournament", sleepers_of("me")), ("tournament", "me")
    assert fill(QueueState({sleepers: SLOW}, [], {})) == {sleepers: 8}
    assert fill(QueueState({sleepers: SLOW, others: SLOW}, [], {})) == {sleepers: 5, others: 3}


def test_a_class_in_the_league_leaves_a_duel_every_core():
    state = QueueState({("league", f"student {number}"): SLOW for number in range(30)}, [], {})
    fill(state)
    state.waiting["duel", "me"] = QUICK
    assert fill(state)["duel", "me"] == 3


def test_whoever_has_used_least_goes_first_and_is_told_so():
    usage = {("duel", "heavy"): 50, ("duel", "light"): 1}
    state = QueueState({("duel", owner): QUICK for owner in ("heavy", "light", "new")}, [], usage)
    assert [state.place_of(("duel", owner)).place for owner in ("new", "light", "heavy")] == [1, 2, 3]
    assert state.choose(TWO_CORES) == (("duel", "new"), "runner")


def test_classes_share_one_place_by_their_weights():
    state = QueueState({(priority, "me"): QUICK for priority in ("league", "duel", "tournament")}, [], {})
    served = []
    for _ in range(70):
        share, _ = state.choose({"runner": Capacity(cores=1, bot_processes=1, series=1)})
        state.usage[share] = state.usage.get(share, 0) + 1
        served.append(share[0])
    assert (served[0], Counter(served)) == ("tournament", {"tournament": 40, "duel": 20, "league": 10})


@given(st.lists(st.booleans(), max_size=50))
def test_no_runner_is_overfilled_and_nobody_gets_a_second_place_before_all_have_one(quick):
    held = fill(QueueState({("duel", str(n)): QUICK if each else SLOW for n, each in enumerate(quick)}, [], {}))
    assert held.total() <= 16
    assert len(held) == min(len(quick), 16)


@given(st.integers(1, 10_000), st.none() | st.floats(0.001, 1000), st.integers(1, 64))
def test_a_job_is_one_unit_or_at_most_a_second_of_them(left, unit_seconds, cores):
    units = units_to_claim(left, unit_seconds, cores)
    assert units == 1 or (1 < units <= left and units * unit_seconds <= 1)
