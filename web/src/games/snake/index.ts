/** The client of Snake: the components and texts that the site's pages use. */
import type { GameClient } from "../interface";
import { analysis } from "./analysis";
import { msg } from "./messages";
import SnakeBoard from "./SnakeBoard.vue";
import SnakeControls from "./SnakeControls.vue";
import SnakeHowTo from "./SnakeHowTo.vue";
import SnakeMark from "./SnakeMark.vue";
import type { Cause } from "./view";

export default {
  Board: SnakeBoard,
  Controls: SnakeControls,
  aspect: 14 / 13,
  replayStepMs: 300,
  SeatMark: SnakeMark,
  HowTo: SnakeHowTo,
  pitch: () => msg("pitch"),
  tip: () => msg("everyTurn"),
  describeCause: (cause) => msg(`cause.${cause as Cause}`),
  analysis,
} satisfies GameClient;
