"""Plays whole matches without a clock."""

from collections.abc import Callable, Sequence

from games.house_names import character_of
from games.interface import Action, Game, Json, Pilot, State
from games.record import Record, RecordedPlayer, Setup


def play_out(
    game: Game[State],
    seed: int,
    players: list[RecordedPlayer],
    act: Callable[[State, int, int], Action | None],
    options: Json | None = None,
) -> Record:
    """Play a match to its end and return its record.

    `act` takes the state, the seat and the step, from 1, and returns a checked action or None.
    """

    def act_together(state: State, seats: Sequence[int], step: int) -> list[Action | None]:
        actions: list[Action | None] = [None] * len(players)
        for seat in seats:
            actions[seat] = act(state, seat, step)
        return actions

    return play_steps(game, seed, players, act_together, options)


def play_steps(
    game: Game[State],
    seed: int,
    players: list[RecordedPlayer],
    act: Callable[[State, Sequence[int], int], list[Action | None]],
    options: Json | None = None,
) -> Record:
    """Like `play_out`, but `act` takes all seats that act on a step, and returns an entry for every seat."""
    setup = Setup(seed=seed, seats=len(players), options=options or {})
    state = game.start(setup.seed, setup.seats, setup.options)
    inputs: list[list[Action | None]] = []
    while (result := game.result(state)) is None:
        actions = act(state, game.turn(state).seats, len(inputs) + 1)
        inputs.append(actions)
        state = game.step(state, actions)
    return Record(game=game.name, rules=game.rules, setup=setup, players=players, inputs=inputs, result=result)


def simulate(game: Game[State], seed: int, names: Sequence[str] = ()) -> Record:
    """Play a match between house bots, by default seated strongest first. The same seed gives the same record."""
    names = names or (game.characters or game.house)[::-1]
    seated = [names[seat % len(names)] for seat in range(game.seats)]
    pilots = [_pilot(game, name, seat) for seat, name in enumerate(seated)]
    players = [RecordedPlayer(name=f"house:{name}") for name in seated]
    options = {"characters": [character_of(name) for name in seated]} if game.characters else {}
    return play_out(game, seed, players, lambda state, seat, _step: pilots[seat](state), options)


def _pilot(game: Game[State], name: str, seat: int) -> Pilot[State]:
    if name in game.pilots:
        return game.pilots[name](seat)
    return lambda state: game.bot_action(game.house_bots[name](game.bot_input(state, seat)))
