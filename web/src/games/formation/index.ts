/** The client of Formation Battle: the components and texts that the site's pages use. */
import type { GameClient } from "../interface";
import FormationBoard from "./FormationBoard.vue";
import FormationHowTo from "./FormationHowTo.vue";
import FormationMark from "./FormationMark.vue";
import FormationSolo from "./FormationSolo.vue";
import { msg } from "./messages";
import { ASPECT, type Army } from "./view";

export default {
  Board: FormationBoard,
  Solo: FormationSolo,
  aspect: ASPECT,
  SeatMark: FormationMark,
  HowTo: FormationHowTo,
  pitch: () => msg("pitch"),
  tip: () => msg("tip"),
  describeCause: (cause) => msg(`cause.${cause as `${Army}_won`}`),
  describeResult: ({ causes }) => msg(causes[0] === "left_won" ? "won.left" : "won.right"),
} satisfies GameClient;
