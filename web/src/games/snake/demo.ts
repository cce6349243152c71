/** A recorded match between two house bots, kept as moves and lengths because its frames are long. */
import { neighbour, type Cell, type SnakeScene, type SnakeView } from "./view";

const MAP = [
  "##############",
  "#............#",
  "#...#....#...#",
  "#..#......#..#",
  "#....#..#....#",
  "#.#........#.#",
  "#...#....#...#",
  "#.#........#.#",
  "#....#..#....#",
  "#..#......#..#",
  "#...#....#...#",
  "#............#",
  "##############",
];
const SEATS: { start: Cell; moves: string }[] = [
  { start: [11, 1], moves: "1000110101000003223223222101110121101100000322232333333323300000111" },
  { start: [1, 12], moves: "3222332323211211222333333001012110111222303233032303030333212123300" },
];
const LENGTHS = [
  1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 11, 11, 12, 12, 12, 13, 13, 13, 14, 14, 14, 15, 15, 15, 16, 16, 16, 17, 17, 17, 18,
  18, 18, 19, 19, 19, 20, 20, 20, 21, 21, 21, 22, 22, 22, 23, 23, 23, 24, 24, 24, 25, 25, 25, 26, 26, 26, 27, 27, 27,
  28, 28, 28, 29, 29, 29, 30,
];
const CAUSES: SnakeView["causes"] = [null, "self"];

function trail(start: Cell, moves: string): Cell[] {
  let head = start;
  return [start, ...Array.from(moves, (move) => (head = neighbour(head, Number(move))))].reverse();
}

export const demo: { scene: SnakeScene; frames: SnakeView[] } = {
  scene: { walls: MAP.map((row) => Array.from(row, (cell) => Number(cell === "#"))) },
  frames: LENGTHS.map((length, step) => ({
    snakes: SEATS.map(({ start, moves }) => trail(start, moves.slice(0, step)).slice(0, length)),
    headings: step ? SEATS.map(({ moves }) => Number(moves[step - 1])) : null,
    causes: step === LENGTHS.length - 1 ? CAUSES : [null, null],
  })),
};
