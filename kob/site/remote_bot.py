"""The bot's side of one match that `kob play` plays."""

from typing import Any

from games.interface import Action, Game, Json
from kob.duel.bots import Bot, Player
from kob.site.client import say


class RemoteBot:
    """Asks a bot for its moves in one match, and never twice for the same one."""

    def __init__(self, bot: Bot, game: Game[Any]) -> None:
        self._bot, self._game = bot, game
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
            self._answered = {earlier: each for earlier, each in self._answered.items() if earlier < step}
            self._player.close()
            self._player = self._start()
        decision = self._player.move(state)
        if decision.prints:
            say(decision.prints.removesuffix("\n"), err=True)
        if decision.fault or decision.answer is None:
            self.fail(f"It gave no move on step {step} ({decision.fault or 'invalid'}).\n{decision.detail}")
            return None
        action = self._game.bot_action(decision.answer)
        self._answered[step] = state, action
        return action

    def fail(self, why: str) -> None:
        self.failed = True
        say(f"The bot has failed. {why.rstrip()}", err=True)

    def close(self) -> None:
        self._player.close()

    def _start(self) -> Player:
        return Player(self._bot, self._game)
