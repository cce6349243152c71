import type { GameClient } from "../interface";
import SnakeBoard from "./SnakeBoard.vue";
import SnakeControls from "./SnakeControls.vue";
import SnakeHowTo from "./SnakeHowTo.vue";
import SnakeMark from "./SnakeMark.vue";
import type { Cause } from "./view";
import { say } from "./words";

export default {
  Board: SnakeBoard,
  Controls: SnakeControls,
  aspect: 14 / 13,
  replayStepMs: 300,
  SeatMark: SnakeMark,
  HowTo: SnakeHowTo,
  pitch: () => say("pitch"),
  tip: () => say("everyTurn"),
  describeCause: (cause) => say(`cause.${cause as Cause}`),
} satisfies GameClient;
