/** Gomoku's part in the analysis of a match. */
import type { GameAnalysis } from "../analysis";
import GomokuLegend from "./GomokuLegend.vue";
import GomokuOverlay from "./GomokuOverlay.vue";
import { msg } from "./messages";
import type { GomokuView, Point } from "./view";

/** The engine breaks ties between its own moves by a seed, and any will do. */
const SEED = 0;

export const analysis: GameAnalysis = {
  encode(_scene, view) {
    const { stones } = view as GomokuView;
    return [SEED, stones.length, ...stones.flat()];
  },
  nameMove: (action) => msg("move", { row: (action as Point)[0], column: (action as Point)[1] }),
  Overlay: GomokuOverlay,
  overlayName: () => msg("threats"),
  Legend: GomokuLegend,
  keys: () => msg("keys"),
};
