import type { GameClient } from "../interface";
import HeroPortrait from "./HeroPortrait.vue";
import RoyaleHowTo from "./menu/RoyaleHowTo.vue";
import RoyaleBoard from "./RoyaleBoard.vue";
import RoyaleMark from "./RoyaleMark.vue";
import type { Cause } from "./view";
import { say } from "./words";

export default {
  Board: RoyaleBoard,
  Portrait: HeroPortrait,
  aspect: 5 / 4,
  SeatMark: RoyaleMark,
  HowTo: RoyaleHowTo,
  pitch: () => say("pitch"),
  tip: () => say("tip"),
  describeCause: (cause) => say(`cause.${cause as Cause}`),
} satisfies GameClient;
