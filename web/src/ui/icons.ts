/** Strokes on a 24 by 24 grid. */
export const icons = {
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  first: "M6 6v12M18 6l-8 6 8 6z",
  last: "M18 6v12M6 6l8 6-8 6z",
  left: "M14.5 6l-6 6 6 6",
  right: "M9.5 6l6 6-6 6",
  up: "M6 14.5l6-6 6 6",
  down: "M6 9.5l6 6 6-6",
  bot: "M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3zM12 8V4M9 13v2M15 13v2",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM5 20c1-5.5 13-5.5 14 0",
  crown: "M5.5 18L4 8l4.5 3.5L12 5l3.5 6.5L20 8l-1.5 10z",
  film: "M4 5h16v14H4zM10.5 9.5l4 2.5-4 2.5z",
  mask: "M4 6h16M4 12h4M12 11h8v2h-8zM4 18h11",
  plus: "M12 5v14M5 12h14",
  check: "M5 13l4.5 4.5L19 7",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  upload: "M12 15V4M7.5 8.5L12 4l4.5 4.5M5 16v4h14v-4",
  download: "M12 4v11M7.5 10.5L12 15l4.5-4.5M5 17v3h14v-3",
  warning: "M12 4l9 16H3zM12 10.5v4M12 17.2v.1",
  wall: "M3 5h18v14H3zM3 12h18M9 5v7M15 12v7",
};

export type IconName = keyof typeof icons;
