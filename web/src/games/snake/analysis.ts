/** Snake's part in the analysis of a match. */
import type { GameAnalysis } from "../analysis";
import { msg } from "./messages";
import SnakeLegend from "./SnakeLegend.vue";
import SnakeOverlay from "./SnakeOverlay.vue";
import { DIRECTIONS, type SnakeScene, type SnakeView } from "./view";

export const analysis: GameAnalysis = {
  encode(scene, view, steps) {
    const { snakes } = view as SnakeView;
    return [steps, ...(scene as SnakeScene).walls.flat(), snakes[0]?.length ?? 0, ...snakes.flat(2)];
  },
  nameMove: (action) => msg(`move.${DIRECTIONS[action as 0 | 1 | 2 | 3]}`),
  Overlay: SnakeOverlay,
  overlayName: () => msg("territory"),
  Legend: SnakeLegend,
  keys: () => msg("steer"),
  assumption: () => msg("assumption"),
};
