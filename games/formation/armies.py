"""The two armies and their formations. Stored matches name these formations, so none may change."""

from enum import StrEnum

Point = tuple[int, int]
"""The top-left corner of a figure."""
FIELD_WIDTH, FIELD_HEIGHT = 1200, 900
FIGURE = 100


class Army(StrEnum):
    """The two sides of a battle."""

    LEFT = "left"
    RIGHT = "right"


KINDS = {
    Army.LEFT: ("red", "orange", "yellow", "green", "cyan", "blue", "violet"),
    Army.RIGHT: ("serpent",) * 4 + ("scorpion",) * 4,
}

FORMATIONS: dict[Army, dict[str, tuple[Point, ...]]] = {
    Army.LEFT: {
        "zigzag": tuple((80 * i, 400 + 100 * (i % 2)) for i in range(7)),
        "wedge": ((470, 400), (380, 310), (380, 490), (290, 220), (290, 580), (200, 130), (200, 670)),
        "crane": ((150, 400), (240, 300), (240, 500), (340, 210), (340, 590), (460, 150), (460, 650)),
        "wall": tuple((460, 100 + 105 * i) for i in range(7)),
        "ring": ((250, 400), (420, 400), (335, 250), (165, 250), (80, 400), (165, 550), (335, 550)),
        "dipper": ((20, 250), (130, 210), (220, 280), (310, 370), (290, 520), (430, 580), (480, 430)),
    },
    Army.RIGHT: {
        "arrow": (*((700 + 80 * i, 400) for i in range(4)), (780, 480), (780, 320), (860, 560), (860, 240)),
        "crescent": ((930, 345), (930, 455), (880, 240), (880, 560), (790, 160), (790, 640), (680, 120), (680, 680)),
        "pincer": ((860, 130), (860, 240), (860, 590), (860, 700), (660, 185), (760, 185), (660, 645), (760, 645)),
        "ranks": tuple((x, 160 + 160 * i + shift) for x, shift in ((690, 0), (590, 60)) for i in range(4)),
        "diamond": ((830, 230), (830, 570), (930, 310), (930, 490), (640, 400), (730, 310), (730, 490), (1020, 400)),
        "geese": tuple((640 + 60 * i, 710 - 85 * i) for i in (1, 3, 5, 7, 0, 2, 4, 6)),
    },
}
"""Each army's formations by name, the default first. A formation lists its places in the order of `KINDS`."""
