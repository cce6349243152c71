/** The client of Arena Royale: the components and texts that the site's pages use. */
import type { GameClient } from "../interface";
import { nameHero } from "./card";
import HeroPortrait from "./HeroPortrait.vue";
import HeroPicker from "./menu/HeroPicker.vue";
import MapPicker from "./menu/MapPicker.vue";
import RoyaleHowTo from "./menu/RoyaleHowTo.vue";
import RoyaleLobby from "./menu/RoyaleLobby.vue";
import SoundCard from "./menu/SoundCard.vue";
import { msg } from "./messages";
import RoyaleBoard from "./RoyaleBoard.vue";
import RoyaleMark from "./RoyaleMark.vue";
import RoyaleStage from "./stage/RoyaleStage.vue";
import type { Cause } from "./view";

export default {
  Board: RoyaleBoard,
  Lobby: RoyaleLobby,
  RoomOptions: MapPicker,
  CharacterPicker: HeroPicker,
  RoomAside: SoundCard,
  nameCharacter: nameHero,
  Stage: RoyaleStage,
  Portrait: HeroPortrait,
  aspect: 5 / 4,
  SeatMark: RoyaleMark,
  HowTo: RoyaleHowTo,
  pitch: () => msg("pitch"),
  tip: () => msg("tip"),
  describeCause: (cause) => msg(`cause.${cause as Cause}`),
} satisfies GameClient;
