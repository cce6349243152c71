import { defineAsyncComponent } from "vue";
import type { GameClient } from "../interface";
import FlyerBoard from "./FlyerBoard.vue";
import FlyerHowTo from "./FlyerHowTo.vue";
import FlyerMark from "./FlyerMark.vue";
import type { Cause } from "./physics";
import { say } from "./words";

export default {
  Board: FlyerBoard,
  // Those who only watch need none of it.
  Solo: defineAsyncComponent(() => import("./FlyerSolo.vue")),
  hasGhosts: true,
  aspect: 1,
  SeatMark: FlyerMark,
  HowTo: FlyerHowTo,
  pitch: () => say("pitch"),
  tip: () => say("tip"),
  describeCause: (cause) => say(`cause.${cause as Cause}`),
} satisfies GameClient;
