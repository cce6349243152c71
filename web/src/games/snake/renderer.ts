/** Draws the snake board on a canvas. */
import { interpolateBody } from "./interpolation";
import { paintGround } from "./paintGround";
import { paintBody, paintCrash, paintHead, paintPendingMove, paintTag, type Figure } from "./paintSnake";
import { readPalette } from "./palette";
import { neighbour, type SnakeScene, type SnakeView } from "./view";

export interface Frame {
  view: SnakeView;
  /** The view that is being left, and how far along that is, from 0 to 1. */
  before?: SnakeView;
  progress: number;
  seat?: number | null;
  pending?: number;
  /** The text shown beside the viewer's snake. */
  tag?: string;
}

/** Sizes the canvas to about `width` device pixels, and returns a function that draws a frame on it. */
export function createRenderer(canvas: HTMLCanvasElement, { walls }: SnakeScene, width: number) {
  const [rows, columns] = [walls.length, walls[0]?.length ?? 1];
  // Whole pixels a cell, or the floor would show seams.
  const cell = Math.max(1, Math.ceil(width / columns));
  const palette = readPalette(canvas);
  const ground = document.createElement("canvas");
  ground.width = canvas.width = cell * columns;
  ground.height = canvas.height = cell * rows;
  const [pen, groundPen] = [canvas.getContext("2d"), ground.getContext("2d")];
  if (!pen || !groundPen) throw new Error("This browser cannot draw on a canvas");
  groundPen.scale(cell, cell);
  paintGround(groundPen, walls, palette);

  return ({ view, before, progress, seat, pending, tag }: Frame) => {
    pen.resetTransform();
    pen.clearRect(0, 0, canvas.width, canvas.height);
    pen.drawImage(ground, 0, 0);
    pen.setTransform(cell, 0, 0, cell, cell / 2, cell / 2);

    // After a timeout the server sends the same bodies again.
    const still = view.causes.includes("timeout");
    const figures = view.snakes.map((body, number): Figure => ({
      line: still ? body : interpolateBody(before?.snakes[number], body, progress, !!view.causes[number]),
      heading: view.headings?.[number] ?? number * 2,
      striped: number === 1,
      mine: number === seat,
      beaten: !!view.causes[number] && progress === 1,
    }));
    for (const figure of figures) paintBody(pen, figure, palette);
    for (const figure of figures) paintHead(pen, figure, palette);
    for (const figure of figures) if (figure.beaten && !still) paintCrash(pen, figure, palette);

    const [head, drawnHead] = [view.snakes[seat ?? -1]?.[0], figures[seat ?? -1]?.line[0]];
    if (tag && drawnHead) paintTag(pen, drawnHead, drawnHead[0] > rows / 2, tag, palette);
    if (head && pending !== undefined) paintPendingMove(pen, neighbour(head, pending), pending, palette);
  };
}
