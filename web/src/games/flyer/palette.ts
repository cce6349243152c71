/** The flyer's colours. */

/** A lantern festival on a lake: at dawn in the light theme, and by night in the dark one. */
const DAWN = {
  sky: ["#6fa8dc", "#b9cdea", "#fbd9c4", "#ffe9bd"],
  sunOrMoon: "#fffaf0",
  halo: "#fff3cf",
  stars: 0,
  cloud: "#ffffff8c",
  ridges: ["#a9b0d8", "#7f98c4", "#527ba3"],
  mist: "#ffe9cd",
  water: ["#5fa3bd", "#2b5f8c"],
  ripple: "#ffffff66",
  stone: "#eadbc8",
  stoneShade: "#ab9694",
  wall: "#fdf1dc",
  wallShade: "#dcc0ab",
  roof: "#27406b",
  window: "#8a3a3a",
  glow: "#ffd27a00",
};

const NIGHT: Palette = {
  sky: ["#0c1033", "#1d2260", "#463580", "#96528c"],
  sunOrMoon: "#fdf3d4",
  halo: "#b9b4ff",
  stars: 70,
  cloud: "#a79be326",
  ridges: ["#443b83", "#2e2d6b", "#1a1f4d"],
  mist: "#96528c",
  water: ["#2c2c6c", "#0d1235"],
  ripple: "#ffcf8a55",
  stone: "#8d8ab8",
  stoneShade: "#4c4a80",
  wall: "#c9b6d2",
  wallShade: "#85739f",
  roof: "#1f7f8c",
  window: "#ffd772",
  glow: "#ff9a4a59",
};

export type Palette = typeof DAWN;
export const paletteOf = (shade: string) => (shade === "dark" ? NIGHT : DAWN);

export const LANTERN = { edge: "#c2283c", paper: "#f2543d", flame: "#ffc266", brass: "#f7c455", frame: "#4a1c2c" };
