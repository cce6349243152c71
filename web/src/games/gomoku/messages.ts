/** The text of Gomoku in English and Chinese. */
import { addMessages } from "@/shared/i18n";

export const msg = addMessages(
  "gomoku",
  {
    pitch: "Black and white take turns to place a stone. The first to line up five wins.",
    tip: "Black begins. Five in a row wins.",
    goal: "Line up five or more of your stones: across, down or on a diagonal. No move is forbidden.",
    turns: "Black begins, and each move has 60 seconds. A full board is a draw.",
    keys: "Click an intersection, or aim with the arrow keys and press Enter.",
    touch: "Touch or drag on the board to aim, then press “Place stone”.",
    board: "The board, with {count} stone | The board, with {count} stones",
    black: "Black",
    white: "White",
    free: "Empty",
    point: "{what}, row {row}, column {column}",
    place: "Place stone",
    aim: { up: "Aim up", right: "Aim right", down: "Aim down", left: "Aim left" },
    cause: {
      five: "could not stop five in a row",
      timeout: "did not move in time",
      resigned: "resigned",
      full: "had no room left for a stone",
    },
  },
  {
    pitch: "黑白轮流落子，先连成五子的一方获胜。",
    tip: "黑棋先行，五子连珠即胜。",
    goal: "横、竖或斜向连成五子或以上即胜，没有禁手。",
    turns: "黑棋先行，每步限时 60 秒。棋盘下满为和棋。",
    keys: "点击交叉点落子，也可以用方向键瞄准，再按回车。",
    touch: "在棋盘上点按或拖动来瞄准，再按“落子”。",
    board: "棋盘，上面有 {count} 枚棋子",
    black: "黑棋",
    white: "白棋",
    free: "空位",
    point: "{what}，第 {row} 行，第 {column} 列",
    place: "落子",
    aim: { up: "向上瞄准", right: "向右瞄准", down: "向下瞄准", left: "向左瞄准" },
    cause: {
      five: "没能挡住五子连珠",
      timeout: "没有及时落子",
      resigned: "认输了",
      full: "已无处落子",
    },
  },
);
