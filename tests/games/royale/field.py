"""A match on open ground, for a test to arrange."""

from games.royale.game import Royale
from games.royale.ground import COLUMNS, centre_of

GAME = Royale()
RIGHT, DOWN, LEFT, UP = 0, 180, 360, 540
X, Y = centre_of(20 * COLUMNS + 10)


class Field:
    def __init__(self, *heroes):
        """Each is a name and how far to the right of (X, Y) it stands, and perhaps how far down."""
        self.world = world = GAME.start(0, len(heroes), {"characters": [hero[0] for hero in heroes]})
        world.tiles = world.tiles.translate(bytes.maketrans(b"#*o", b"..."))
        for hero, (_, right, *down) in zip(world.heroes, heroes, strict=True):
            hero.x, hero.y = X + right, Y + sum(down)

    def __getitem__(self, seat):
        return self.world.heroes[seat]

    def lay(self, kind, *offsets):
        """In tiles from the one at (X, Y), as (right, down)."""
        tiles = bytearray(self.world.tiles)
        for right, down in offsets:
            tiles[(20 + down) * COLUMNS + 10 + right] = ord(kind)
        self.world.tiles = bytes(tiles)
        return self

    def tile(self, right, down=0):
        return chr(self.world.tiles[(20 + down) * COLUMNS + 10 + right])

    def run(self, ticks=1, *actions):
        """The actions, by seat, are for the first tick."""
        for tick in range(ticks):
            given = [] if tick else list(actions)
            self.world = GAME.step(self.world, given + [None] * (len(self.world.heroes) - len(given)))
        return self

    def cast(self, angle=RIGHT, ticks=1):
        self[0].charge = self[0].kind.super_cost
        return self.run(ticks, {"cast": angle})

    def lost(self, seat):
        return self[seat].max_hp - self[seat].hp
