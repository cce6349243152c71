"""The emotes of house bots."""

from games.chance import Chance
from games.interface import Json
from games.royale.heroes import EMOTES
from games.royale.world import World


def emote_after_kill(world: World, seat: int, chance: Chance) -> Json:
    """Return an action with an emote if the seat's shot has just felled a hero, or else an empty one."""
    if any(each.out_at == world.tick and each.hurt_by == ("shot", seat) for each in world.heroes):
        return {"emote": EMOTES.index(chance.pick(("happy", "good_game", "relieved")))}
    return {}
