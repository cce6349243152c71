/** The client of Gap Flyer: the components and texts that the site's pages use. */
import { lazyComponent } from "@/shared/ui/lazyComponent";
import type { GameClient } from "../interface";
import FlyerBoard from "./FlyerBoard.vue";
import FlyerHowTo from "./FlyerHowTo.vue";
import FlyerMark from "./FlyerMark.vue";
import { msg } from "./messages";
import type { Cause } from "./physics";

export default {
  Board: FlyerBoard,
  // Loaded on demand, since spectators do not need it.
  Solo: lazyComponent(() => import("./FlyerSolo.vue")),
  hasGhosts: true,
  aspect: 1,
  SeatMark: FlyerMark,
  HowTo: FlyerHowTo,
  pitch: () => msg("pitch"),
  tip: () => msg("tip"),
  describeCause: (cause) => msg(`cause.${cause as Cause}`),
} satisfies GameClient;
