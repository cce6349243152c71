"""The bot's side of the matches that `kob play` plays."""

from typing import Any

from games.interface import Action, Game, Json
from kob.duel.bots import Bot, Player
from kob.site.client import say


class RemoteBot:
    """Asks a bot for its moves, and never twice for the same one."""

    def __init__(self, bot: Bot, game: Game[Any], params: Json) -> None:
        self._bot, self._game, self._params = bot, game, {"params": params} if params else {}
        self._answered: dict[int, tuple[Json, Action]] = {}
        """By step. The site asks again after a reconnect, and a restart may take the match back a few steps."""
        self.failed = False
        self._player = self._start()

    def action(self, step: int, state: Json) -> Action | None:
        """Return the bot's action, or None if it has failed."""
        if self.failed:
            return None
        if step in self._answered:
            asked, action = self._answered[step]
            if asked == state:
                return action
            # The match has taken another course than the bot remembers.
            self.restart(step)
        decision = self._player.move(state | self._params)
        if decision.prints:
            say(decision.prints.removesuffix("\n"), err=True)
        if decision.fault or decision.answer is None:
            self.fail(f"It gave no move on step {step} ({decision.fault or 'invalid'}).\n{decision.detail}")
            return None
        action = self._game.bot_action(decision.answer)
        self._answered[step] = state, action
        return action

    def restart(self, from_step: int = 1) -> None:
        """Change to a new process, and forget the answers from this step on."""
        self._answered = {step: each for step, each in self._answered.items() if step < from_step}
        self._player.close()
        self._player = self._start()

    def fail(self, why: str) -> None:
        self.failed = True
        say(f"The bot has failed. {why.rstrip()}", err=True)

    def close(self) -> None:
        self._player.close()

    def _start(self) -> Player:
        """Start the process before the match, so that it can load. It gets all the time that the site allows."""
        turn = self._game.turn(self._game.start(0, self._game.seats, {}))
        player = Player(self._bot, self._game, turn.limit_ms)
        player.start()
        return player
