from games.interface import Action, Game, State
from games.record import Record, RecordedPlayer, Setup


def simulate(game: Game[State], seed: int) -> Record:
    """A match between house bots, strongest first. The same seed gives the same record."""
    names = list(game.house_bots)[::-1]
    seated = [names[seat % len(names)] for seat in range(game.seats)]
    setup = Setup(seed=seed, seats=game.seats)
    state = game.start(setup.seed, setup.seats, setup.options)
    inputs = []
    while (result := game.result(state)) is None:
        actions: list[Action | None] = [None] * game.seats
        for seat in game.turn(state).seats:
            actions[seat] = game.bot_action(game.house_bots[seated[seat]](game.bot_input(state, seat)))
        inputs.append(actions)
        state = game.step(state, actions)
    players = [RecordedPlayer(name=f"house:{name}") for name in seated]
    return Record(game=game.name, rules=game.rules, setup=setup, players=players, inputs=inputs, result=result)
