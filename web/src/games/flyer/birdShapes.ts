/** The bird's colours, and its outlines around its centre, for the canvas and for SVG. */

export const BIRD = {
  back: "#12b5b0",
  wing: "#0b7391",
  fleck: "#9ff5e6",
  breast: "#ff9d3c",
  cheek: "#fff8ec",
  beak: "#f7c455",
  ink: "#14203f",
};

export const BODY = "M-19 3C-19-10-9-18 3-18C13-18 19-11 19-2C19 10 10 18-2 18C-12 18-19 12-19 3z";
export const TAIL = "M-15-1L-30-4L-26 3L-30 9L-15 10z";
export const CREST = "M6-17Q-2-25-11-22L-7-18L-15-17L-8-12z";
export const BEAK = "M16-8L30-3L16 1z";
export const WING = "M4 0C3-9-9-11-25-6L-20-2L-24 1L-17 3L-19 7C-8 10 3 8 4 0z";
