/** Each map's tileset (colours, floor, walls and bushes), and the crate sprites. */
import { INK, oval, type Pen } from "../../pen";
import { GOLD, WHITE } from "./palette";
import { GRID, Sprite, star, type Drawing } from "./sprite";

/** How far above the ground the top of a wall is drawn. */
const RISE = 24;
export const [NORTH, EAST, SOUTH, WEST] = [1, 2, 4, 8];

interface TilesetDesign {
  floor: [string, string];
  bank: string;
  water: string;
  ripple: string;
  wall: string;
  wallSide: string;
  leaves: string;
  /** The decorations scattered on the floor. Each is drawn round the origin. */
  decorations: Drawing[];
  /** Paints a wall's texture: its top within a tile's square, and its front below that. */
  wallTexture(pen: Pen, variant: number): void;
  bush(pen: Pen, variant: number): void;
}

function flower(petals: string, heart = GOLD): Drawing {
  return (pen) => {
    for (let petal = 0; petal < 5; petal++) pen.at(0, 0, petal * 1.257, () => pen.fill(oval(4, 0, 3), petals));
    pen.fill(oval(0, 0, 2.4), heart);
  };
}

const tuft = (colour: string) => (pen: Pen) => pen.line("M-5 3l-3-7M0 3v-10M5 3l3-7", colour, 2.5);

function shrub(pen: Pen, [edge, dark, middle, light]: [string, string, string, string]) {
  const lobes = [
    [-17, 11],
    [17, 11],
    [-17, -13],
    [17, -13],
    [0, -22],
    [0, 15],
  ] as const;
  for (const [x, y] of lobes) pen.line(oval(x, y, 17), edge, 4);
  for (const [x, y] of lobes) pen.fill(oval(x, y, 17), dark);
  for (const [x, y] of lobes) pen.fill(oval(x * 0.9, y * 0.8 - 6, 14), middle);
  pen.line("M-25-17q3-8 11-7M-7-29q6-6 13-1M7-8q6-6 13-1M-17 3q5-5 11-2", light, 3);
}

const orchard: TilesetDesign = {
  floor: ["#b4dd7c", "#abd673"],
  bank: "#96643c",
  water: "#49b6d8",
  ripple: "#9be2f2",
  wall: "#f2c79a",
  wallSide: "#b8573c",
  leaves: "#2f9147",
  decorations: [tuft("#8fc25c"), tuft("#8fc25c"), tuft("#cdec9c"), flower("#ffd9e6", "#ff8fb0")],
  wallTexture(pen, variant) {
    pen.fill(variant ? "M0 0h30v30H0z" : "M15 30h30v30H15z", "#f8d8b3");
    pen.line("M0 0h60M0 30h60M30 0v30M0 0v30M15 30v30M45 30v30", "#d9a273", 2);
    pen.line("M0 72h60M20 61v11M50 61v11M5 72v12M35 72v12", "#86392b", 2);
  },
  bush(pen, variant) {
    shrub(pen, ["#174d2e", "#23753c", "#36a04c", "#74cf68"]);
    if (variant)
      for (const [x, y] of [
        [-12, -10],
        [15, 4],
      ] as const)
        pen.at(x, y, x, () => flower("#ffc2d6")(pen));
  },
};

const meadow: TilesetDesign = {
  floor: ["#f3dd94", "#eed688"],
  bank: "#b9834a",
  water: "#2fb9b0",
  ripple: "#a3f0e2",
  wall: "#b7bfcb",
  wallSide: "#6f7891",
  leaves: "#5ba336",
  decorations: [tuft("#d4b863"), tuft("#b9c45e"), flower(WHITE), flower("#8fb4ff", WHITE)],
  wallTexture(pen, variant) {
    const stones = variant
      ? [
          [19, 17, 15, 12],
          [45, 24, 11, 14],
          [25, 45, 18, 11],
        ]
      : [
          [15, 22, 11, 15],
          [42, 16, 14, 11],
          [39, 44, 16, 12],
        ];
    for (const [x = 0, y = 0, across = 0, down = 0] of stones) {
      pen.fill(oval(x, y + 3, across, down), "#99a2b5");
      pen.fill(oval(x, y, across, down), "#cdd3dc");
    }
    for (const x of [15, 44]) pen.fill(oval(x, 71, 13, 7), "#848da5");
    if (variant) pen.fill(oval(48, 48, 7, 4), "#9cbf62");
  },
  bush(pen, variant) {
    const blades =
      "M-28 8q-8-16-6-32 9 7 13 17 0-17 6-28 7 11 9 25 3-15 10-23 4 13 4 25 5-13 13-20 1 14-1 23 6-9 14-12 0 14-6 25-28 9-56 0z";
    for (const [y, colour] of [
      [-4, "#7cbd3f"],
      [22, "#5ba336"],
    ] as const)
      pen.at(0, y, 0, () => {
        pen.context.scale(y > 0 === variant > 0 ? -1 : 1, 1);
        pen.fill(blades, colour);
        pen.line(blades, "#2c6329", 2);
        pen.line("M-14-18l1 16M4-16l-2 14M17-12l-3 11", "#b3e068", 2.2);
      });
    if (variant) pen.at(12, -22, 0, () => flower("#ff7a59")(pen));
  },
};

const citadel: TilesetDesign = {
  floor: ["#b9bdd3", "#aeb3cb"],
  bank: "#555a80",
  water: "#222d5c",
  ripple: "#4a5fa8",
  wall: "#5d6aa3",
  wallSide: "#343a68",
  leaves: "#1c8a7a",
  decorations: [
    (pen) => pen.line("M-12-6l8 4 2 7 9 3M-4-2l7-5", "#959ab8", 2),
    (pen) => pen.fill("M-9-2h10v6h-10zM4-7h7v5h-7z", "#9da2be"),
    (pen) => pen.fill(star(4, 11, 4), "#ced1e2"),
    tuft("#7fae9f"),
  ],
  wallTexture(pen, variant) {
    pen.fill("M9 13h42v40H9z", "#495489");
    pen.fill("M9 7h42v40H9z", "#7482bd");
    pen.line("M11 45V9h38", "#93a0d6", 2);
    pen.line("M0 72h60M30 61v11M12 72v12M48 72v12", "#242850", 2);
    if (variant) pen.solid("M21 60h18v19l-9-5-9 5z", GOLD);
  },
  bush(pen, variant) {
    shrub(pen, ["#0c3f45", "#136560", "#1f9480", "#62d4ae"]);
    if (variant)
      for (const [x, y] of [
        [-10, -14],
        [14, 2],
        [-6, 10],
      ] as const)
        pen.at(x, y, 0, () => pen.fill(star(4, 6, 2.5), "#eafff2"));
  },
};

/** Returns a wall sprite. Walls run together on the sides in `joined`, so only the rim of a block has a line. */
function wall(design: TilesetDesign, joined: number, variant: number) {
  return new Sprite([0, -RISE, GRID, GRID + RISE], (pen) => {
    const inset = (side: number) => (joined & side ? -12 : 1.2);
    const [left, top] = [inset(WEST), inset(NORTH)];
    const block = new Path2D();
    block.roundRect(left, top, GRID - left - inset(EAST), GRID + RISE - top - inset(SOUTH), 9);
    pen.context.translate(0, -RISE);
    pen.inside(block, () => {
      pen.fill("M0 0h60v84H0z", design.wall);
      pen.fill("M0 60h60v24H0z", design.wallSide);
      design.wallTexture(pen, variant);
      if (joined & SOUTH) pen.fill("M0 60h60v24H0z", design.wall);
      else pen.line("M0 59h60", "#ffffff70", 2.5);
    });
    pen.line(block, INK, 2.6);
  });
}

function buildTileset(design: TilesetDesign) {
  const walls = Array.from({ length: 32 }, (_, number) => wall(design, number % 16, number >> 4));
  const bushes = [0, 1].map((variant) => new Sprite([-42, -48, 84, 84], (pen) => design.bush(pen, variant)));
  const rubble = new Sprite([-18, -18, 36, 36], (pen) => {
    pen.solid("M-11-7l13-4 10 8-3 12-17 1z", design.wallSide);
    pen.fill("M-9-6l11-3 8 6-13 5z", design.wall);
  });
  return { ...design, walls, bushes, rubble };
}

export type Tileset = ReturnType<typeof buildTileset>;
const ORCHARD = buildTileset(orchard);
const TILESETS = new Map([
  ["meadow", buildTileset(meadow)],
  ["citadel", buildTileset(citadel)],
]);
export const tilesetFor = (map = "") => TILESETS.get(map) ?? ORCHARD;

function crate(cracks: string) {
  return new Sprite([0, -RISE, GRID, GRID + RISE], (pen) => {
    pen.solid("M2 14h56v40q0 4-4 4H6q-4 0-4-4z", "#d98a35");
    pen.line("M4 29h52M4 43h52", "#b56a24", 2);
    pen.fill("M3 15h8v42H3zM49 15h8v42h-8z", "#a85c22");
    pen.solid("M2 14V-6q0-4 4-4h48q4 0 4 4v20z", "#ffcd78");
    pen.line("M20-8v20M40-8v20", "#e0a24e", 2);
    pen.solid("M30 21l13 7v15l-13 7-13-7V28z", GOLD);
    pen.solid("M30 21l13 7-13 7-13-7z", "#fff6c2");
    for (const x of [7, 53]) for (const y of [21, 51]) pen.fill(oval(x, y, 2), "#ffe2b3");
    if (cracks) pen.line(cracks, INK, 2.6);
  });
}

const CRACKS = "M13-9l7 10-7 7 5 7M57 36l-9 6 3 9";
/** The crate's sprites: whole, cracked and nearly broken. */
export const CRATES = ["", CRACKS, `${CRACKS}M46-9l-8 9 9 8-4 13M3 30l9 8-5 8 9 11`].map(crate);
