/** Touch input through on-screen joysticks. Each is centred where its finger came down. */
import { useEventListener } from "@vueuse/core";
import { computed, reactive } from "vue";
import { angleOf, radians, TURN, type Aim } from "../view";
import type { OwnHero } from "./hero";
import type { Move, Point } from "./walk";

export type StickName = "walk" | Aim["kind"];

export interface Grip {
  finger: number;
  centre: Point;
  /** The stick's deflection, of length 1 at the rim. */
  tilt: Point;
  /** Whether the stick has left the dead zone. After that, letting go inside the zone cancels the shot. */
  dragged: boolean;
}

const RIM_PX = 48;
const MIDDLE = 0.28;
const EIGHTH = TURN / 8;

const isTilted = ({ tilt }: Grip) => Math.hypot(...tilt) > MIDDLE;
export const tiltOf = (angle: number): Point => [Math.cos(radians(angle)), Math.sin(radians(angle))];

export function useThumbs(hero: OwnHero) {
  const grips = reactive(new Map<StickName, Grip>());
  const heldBy = ({ pointerId }: PointerEvent) => [...grips].filter(([, { finger }]) => finger === pointerId);

  useEventListener("pointermove", (event) => {
    for (const [name, grip] of heldBy(event)) {
      const [dx, dy] = [event.clientX - grip.centre[0], event.clientY - grip.centre[1]];
      const length = Math.max(RIM_PX, Math.hypot(dx, dy));
      grip.tilt = [dx / length, dy / length];
      grip.dragged ||= isTilted(grip);
      // The centre trails the thumb, so that turning back never takes a long way.
      if (name === "walk") grip.centre = [event.clientX - grip.tilt[0] * RIM_PX, event.clientY - grip.tilt[1] * RIM_PX];
    }
  });
  useEventListener(["pointerup", "pointercancel"], (event: PointerEvent) => {
    for (const [name, grip] of heldBy(event)) {
      grips.delete(name);
      if (name === "walk" || event.type === "pointercancel") continue;
      if (!grip.dragged) hero.shoot(name);
      else if (isTilted(grip)) hero.shoot(name, angleOf(...grip.tilt));
    }
  });

  return {
    grips,
    move: computed((): Move | undefined => {
      const grip = grips.get("walk");
      if (!grip || !isTilted(grip)) return undefined;
      const [dx, dy] = tiltOf(Math.round(angleOf(...grip.tilt) / EIGHTH) * EIGHTH);
      return [Math.round(dx), Math.round(dy)];
    }),
    aim(): Aim | undefined {
      const kind = grips.has("super") ? "super" : "attack";
      const grip = grips.get(kind);
      return grip && isTilted(grip) ? { kind, angle: angleOf(...grip.tilt) } : undefined;
    },
    press(name: StickName, event: PointerEvent) {
      if (event.pointerType === "mouse") return;
      event.preventDefault(); // Or a tap would come again as a click of the mouse.
      if (grips.has(name)) return;
      grips.set(name, {
        finger: event.pointerId,
        centre: [event.clientX, event.clientY],
        tilt: [0, 0],
        dragged: false,
      });
    },
    letGo: () => grips.clear(),
  };
}
