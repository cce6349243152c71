/** The text of Snake in English and Chinese. */
import { addMessages } from "@/shared/i18n";

export const msg = addMessages(
  "snake",
  {
    pitch: "Two snakes, one small board, and both move at once. Whoever crashes first loses.",
    goal: "Outlast the other snake. Avoid the walls and both bodies.",
    everyTurn: "Your snake does not move by itself: choose a direction every turn, within 5 seconds.",
    keys: "Tap a key for one step, or hold it to keep going.",
    touch: "Swipe the board or tap the pad for one step. Hold the pad to keep going.",
    board: "The board, with two snakes",
    you: "YOU",
    seat: { blue: "Blue, with spots", red: "Red, with stripes" },
    direction: { up: "Up", right: "Right", down: "Down", left: "Left" },
    cause: {
      wall: "hit a wall",
      self: "ran into their own body",
      opponent: "ran into the other snake",
      head_on: "crashed head-on",
      timeout: "did not move in time",
    },
  },
  {
    pitch: "两条蛇，一方棋盘，同时出招，先撞上的输。",
    goal: "比对手活得更久：别撞墙，也别撞到任何一条蛇。",
    everyTurn: "蛇不会自己前进：每一步都要在 5 秒内选择方向。",
    keys: "按一下走一步，按住可以连续前进。",
    touch: "在棋盘上滑动或点方向键走一步，按住方向键可以连续前进。",
    board: "棋盘，上面有两条蛇",
    you: "你",
    seat: { blue: "蓝色，带圆点", red: "红色，带条纹" },
    direction: { up: "上", right: "右", down: "下", left: "左" },
    cause: {
      wall: "撞到了墙",
      self: "撞到了自己",
      opponent: "撞到了对方",
      head_on: "与对方迎头相撞",
      timeout: "没有及时行动",
    },
  },
);
