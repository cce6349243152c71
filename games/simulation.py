"""Whole matches, played with no clock."""

from collections.abc import Callable

from games.interface import Action, Game, State
from games.record import Record, RecordedPlayer, Setup


def play_out(
    game: Game[State], seed: int, players: list[RecordedPlayer], act: Callable[[State, int, int], Action | None]
) -> Record:
    """`act` takes the state, the seat and the step, from 1, and gives a checked action or None."""
    setup = Setup(seed=seed, seats=len(players))
    state = game.start(setup.seed, setup.seats, setup.options)
    inputs: list[list[Action | None]] = []
    while (result := game.result(state)) is None:
        actions: list[Action | None] = [None] * setup.seats
        for seat in game.turn(state).seats:
            actions[seat] = act(state, seat, len(inputs) + 1)
        inputs.append(actions)
        state = game.step(state, actions)
    return Record(game=game.name, rules=game.rules, setup=setup, players=players, inputs=inputs, result=result)


def simulate(game: Game[State], seed: int) -> Record:
    """A match between house bots, strongest first. The same seed gives the same record."""
    names = list(game.house_bots)[::-1]
    seated = [names[seat % len(names)] for seat in range(game.seats)]

    def act(state: State, seat: int, _step: int) -> Action:
        return game.bot_action(game.house_bots[seated[seat]](game.bot_input(state, seat)))

    return play_out(game, seed, [RecordedPlayer(name=f"house:{name}") for name in seated], act)
