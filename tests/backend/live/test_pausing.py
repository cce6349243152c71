"""Pausing a match and waiting for its players, which may cost no other player anything.

The match runs in the test's own process, where a pause can be short.
"""

import asyncio
import json
from datetime import timedelta

import pytest

from backend.features.bots.moves import RunnerMoves
from backend.infra.background import Background
from backend.infra.cluster.health import ClusterHealth
from backend.infra.errors import Reason, RefusedError
from backend.infra.identity import user_of
from backend.infra.timestamps import now
from backend.live.context import MatchContext
from backend.live.match import LiveMatch
from backend.live.models import MatchData, Seat, house_seat
from backend.live.origins import MatchOrigin
from backend.live.schemas import Player
from backend.live.stalls import StallMeter
from games.catalog import GAMES
from games.interface import RESIGN, Turn
from games.record import Setup
from tests.support.flyer import reports_for

pytestmark = pytest.mark.anyio


class FakeSubscriber:
    """A subscriber that keeps the messages that it gets."""

    relayed, pace_ms, only_game = False, 0, None

    def __init__(self, user_id):
        self.user_id, self.messages = user_id, []

    def post(self, envelope):
        self.messages.append(json.loads(envelope.encoded))


@pytest.fixture
def events(monkeypatch):
    """A queue of what the match reports: its ending, and the id of each user whose seat is freed."""
    monkeypatch.setattr("backend.live.timing.ticks.PAUSE_SECONDS", 0.01)
    return asyncio.Queue()


def begin(events, *people, game="royale"):
    def record(_match_id, event):
        events.put_nowait(event)

    game, users = GAMES[game], [user_of(person.user_id, "someone") for person in people]
    seats = [Seat(Player(user=user, house=None, bot=None, points=None)) for user in users]
    seats += [house_seat(game.name, "tamer")] * (game.name == "royale")
    data = MatchData(
        1, game, Setup(seed=0, seats=len(seats)), MatchOrigin.ROOM, seats, None, now() - timedelta(minutes=1)
    )
    context = MatchContext(
        Background(), StallMeter(lambda: 0), ClusterHealth(None), 0, 60_000, on_end=record, on_leave=record
    )
    match = LiveMatch(data, RunnerMoves(None, game, dict(enumerate(seats)), "live"), context)
    for person in people:
        match.join(person)
    match.await_players(60_000, 0)
    return match


async def test_a_pause_that_runs_out_stops_a_match_of_ones_own(events):
    person = FakeSubscriber(1)
    begin(events, person).pause(person, True)
    assert await events.get() == "stopped"


async def test_a_pause_that_runs_out_does_not_take_the_result_from_those_who_have_left(events):
    stayer, leaver = FakeSubscriber(1), FakeSubscriber(2)
    match = begin(events, stayer, leaver)
    match.resign(leaver)
    assert await events.get() == leaver.user_id
    match.pause(stayer, True)
    await asyncio.sleep(0.02)  # Timers fire in order, so this is after the pause's own.
    assert events.empty()
    assert [message["paused"] for message in stayer.messages if message["type"] == "match"][-2:] == [True, False]
    match.resign(stayer)
    assert (await events.get()).places == (2, 3, 1)


async def test_nobody_is_held_by_a_pause_between_resigning_and_the_next_tick(events):
    stayer, leaver = FakeSubscriber(1), FakeSubscriber(2)
    match = begin(events, stayer, leaver)
    match.resign(leaver)
    with pytest.raises(RefusedError) as refusal:
        match.pause(stayer, True)
    assert refusal.value.reason is Reason.CANNOT_PAUSE
    assert await events.get() == leaver.user_id
    match.halt()


@pytest.mark.parametrize("asked", [False, True])
@pytest.mark.parametrize("socket", ["closed", "silent"])
async def test_a_lone_players_drop_pauses_until_their_return_and_a_pause_that_they_asked_for_outlasts_it(
    events, socket, asked
):
    person, spectator, back = FakeSubscriber(1), FakeSubscriber(None), FakeSubscriber(1)
    match = begin(events, person)
    match.join(spectator)
    if asked:
        match.pause(person, True)
    if socket == "closed":
        match.leave(person)
    else:
        match.set_silent(person, True)
    assert spectator.messages[-1]["paused"]
    match.join(back)
    assert (back.messages[-1]["paused"], not back.messages[-1]["turn"]) == (asked, asked)
    match.halt()


@pytest.mark.parametrize("socket", ["closed", "silent"])
async def test_a_drop_pauses_nobody_else_and_is_shown_to_them(events, socket):
    stayer, dropped = FakeSubscriber(1), FakeSubscriber(2)
    match = begin(events, stayer, dropped)
    match.leave(dropped) if socket == "closed" else match.set_silent(dropped, True)
    assert (stayer.messages[-1]["away"], stayer.messages[-1]["paused"]) == ([1], False)
    match.join(dropped) if socket == "closed" else match.set_silent(dropped, False)
    assert stayer.messages[-1]["away"] == dropped.messages[-1]["away"] == []
    match.halt()


async def test_while_a_match_waits_a_player_may_leave_and_if_another_stays_away_it_is_void(events):
    leaver, absent = FakeSubscriber(1), FakeSubscriber(2)
    match = begin(events, leaver, absent)
    match.context.return_ms = 10
    match.lose_link_to(absent)
    match.resign(leaver)
    assert [await events.get(), await events.get()] == [leaver.user_id, "void"]


@pytest.mark.parametrize(
    ("ticks_away", "returned", "waits"), [(99, False, True), (100, False, False), (100, True, True)]
)
async def test_a_resumed_match_does_not_wait_for_one_who_had_gone_well_before(events, ticks_away, returned, waits):
    stayer, gone = FakeSubscriber(1), FakeSubscriber(2)
    before = begin(events, stayer, gone)
    before.leave(gone)
    for _ in range(ticks_away):
        before._timing.play(before.pending.open)
    if returned:
        before.join(gone)
        before._timing.play(before.pending.open)
    before.halt()
    match = LiveMatch(before.data, before.bots, before.context, before.state)
    match.await_players(60_000, 0)
    match.join(stayer)
    assert (stayer.messages[-1]["away"], not stayer.messages[-1]["turn"]) == ([1], waits)
    match.halt()


@pytest.mark.parametrize(("game", "paused"), [("royale", True), ("formation", False)])
async def test_a_lone_player_who_stays_away_has_only_lost_the_connection(events, monkeypatch, game, paused):
    monkeypatch.setattr("backend.live.timing.ticks.PAUSE_SECONDS", 60)
    person, spectator = FakeSubscriber(1), FakeSubscriber(None)
    match = begin(events, person, game=game)
    match.join(spectator)
    match.halt()
    match.step([None] * len(match.data.seats))
    match.leave(person)
    match.context.return_ms = 0
    match.wait_for_return()
    assert (spectator.messages[-1]["paused"], spectator.messages[-1]["turn"]) == (False, None)
    await asyncio.sleep(0.01)
    assert (match.subscribers.away_seats(), not spectator.messages[-1]["turn"]) == ([0], paused)
    match.join(person)
    assert person.messages[-1]["turn"]
    assert events.empty()
    match.halt()


@pytest.mark.parametrize("kept", ["the input", "the free seat"])
async def test_a_resignation_that_a_crash_cut_in_half_is_finished(events, kept):
    stayer, leaver = FakeSubscriber(1), FakeSubscriber(2)
    before = begin(events, stayer, leaver)
    before.step([None, RESIGN if kept == "the input" else None, None])
    before.halt()
    before.data.seats[1].left = kept == "the free seat"
    match = LiveMatch(before.data, before.bots, before.context, before.state)
    match.join(stayer)
    match.await_players(60_000, 0)
    assert await events.get() == leaver.user_id
    assert match.data.game.turn(match.state).seats == (0, 2)
    match.halt()


@pytest.mark.parametrize("then", ["time runs out", "resigns", "flies on"])
async def test_a_paused_flight_keeps_the_point_of_its_unfinished_report(events, monkeypatch, then):
    monkeypatch.setattr("games.flyer.game._IN_FLIGHT", Turn(seats=(0,), limit_ms=1, pace_ms=0))
    person = FakeSubscriber(1)
    match = begin(events, person, game="flyer")
    *reports, last, _ = reports_for(person.messages[0]["scene"]["gaps"], 1)
    for step, keys in enumerate(reports, 1):
        match.act(person, step, keys)
    match.set_fallback(person, 15, last[:4])  # The first gate scores on tick 144.
    if then == "resigns":
        match.resign(person)
    elif then == "flies on":
        match.act(person, 15, last)
    assert (await events.get()).scores == (1,)
    assert match.data.inputs[14:] == ([[last], [None]] if then == "flies on" else [[last[:4]]])
