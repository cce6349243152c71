import type { GameClient } from "../interface";
import GomokuBoard from "./GomokuBoard.vue";
import GomokuHowTo from "./GomokuHowTo.vue";
import GomokuMark from "./GomokuMark.vue";
import type { Cause } from "./view";
import { say } from "./words";

export default {
  Board: GomokuBoard,
  aspect: 1,
  replayStepMs: 700,
  SeatMark: GomokuMark,
  HowTo: GomokuHowTo,
  pitch: () => say("pitch"),
  tip: () => say("tip"),
  describeCause: (cause) => say(`cause.${cause as Cause}`),
} satisfies GameClient;
