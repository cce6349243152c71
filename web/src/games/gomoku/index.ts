/** The client of Gomoku: the components and texts that the site's pages use. */
import type { GameClient } from "../interface";
import { analysis } from "./analysis";
import GomokuBoard from "./GomokuBoard.vue";
import GomokuHowTo from "./GomokuHowTo.vue";
import GomokuMark from "./GomokuMark.vue";
import { msg } from "./messages";
import type { Cause } from "./view";

export default {
  Board: GomokuBoard,
  aspect: 1,
  replayStepMs: 700,
  SeatMark: GomokuMark,
  HowTo: GomokuHowTo,
  pitch: () => msg("pitch"),
  tip: () => msg("tip"),
  describeCause: (cause) => msg(`cause.${cause as Cause}`),
  analysis,
} satisfies GameClient;
