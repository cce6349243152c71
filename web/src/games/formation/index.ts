import type { GameClient } from "../interface";
import FormationBoard from "./FormationBoard.vue";
import FormationHowTo from "./FormationHowTo.vue";
import FormationMark from "./FormationMark.vue";
import FormationSolo from "./FormationSolo.vue";
import { ASPECT, type Army } from "./view";
import { say } from "./words";

export default {
  Board: FormationBoard,
  Solo: FormationSolo,
  aspect: ASPECT,
  SeatMark: FormationMark,
  HowTo: FormationHowTo,
  pitch: () => say("pitch"),
  tip: () => say("tip"),
  describeCause: (cause) => say(`cause.${cause as `${Army}_won`}`),
  describeResult: ({ causes }) => say(causes[0] === "left_won" ? "won.left" : "won.right"),
} satisfies GameClient;
