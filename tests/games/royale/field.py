"""A test fixture for Arena Royale."""

from games.royale.game import Royale
from games.royale.ground import COLUMNS, centre_of

GAME = Royale()
RIGHT, DOWN, LEFT, UP = 0, 180, 360, 540
X, Y = centre_of(20 * COLUMNS + 10)


class Field:
    """A match on an empty map, which a test arranges and steps through."""

    def __init__(self, *heroes):
        """Place the heroes, each given as (name, right) or (name, right, down), relative to (X, Y)."""
        self.world = world = GAME.start(0, len(heroes), {"characters": [hero[0] for hero in heroes]})
        world.tiles = world.tiles.translate(bytes.maketrans(b"#*o", b"..."))
        for hero, (_, right, *down) in zip(world.heroes, heroes, strict=True):
            hero.x, hero.y = X + right, Y + sum(down)

    def __getitem__(self, seat):
        return self.world.heroes[seat]

    def lay(self, kind, *offsets):
        """Set the tiles at the offsets, each given as (right, down) in tiles from the one at (X, Y)."""
        tiles = bytearray(self.world.tiles)
        for right, down in offsets:
            tiles[(20 + down) * COLUMNS + 10 + right] = ord(kind)
        self.world.tiles = bytes(tiles)
        return self

    def tile(self, right, down=0):
        return chr(self.world.tiles[(20 + down) * COLUMNS + 10 + right])

    def run(self, ticks=1, *actions):
        """Play some ticks. The actions, by seat, are for the first tick."""
        for tick in range(ticks):
            given = [] if tick else list(actions)
            self.world = GAME.step(self.world, given + [None] * (len(self.world.heroes) - len(given)))
        return self

    def cast(self, angle=RIGHT, ticks=1):
        self[0].charge = self[0].kind.super_cost
        return self.run(ticks, {"cast": angle})

    def lost(self, seat):
        """Return how much HP the seat's hero has lost."""
        return self[seat].max_hp - self[seat].hp
