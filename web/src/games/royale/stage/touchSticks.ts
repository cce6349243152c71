/** Touch input through on-screen joysticks. Each is centred where its finger came down. */
import { useEventListener } from "@vueuse/core";
import { computed, reactive } from "vue";
import { angleOf, radians, TURN, type Aim } from "../view";
import type { OwnHero } from "./hero";
import type { Move, Point } from "./walk";

export type StickName = "walk" | Aim["kind"];

export interface StickTouch {
  finger: number;
  centre: Point;
  /** The stick's deflection, of length 1 at the rim. */
  tilt: Point;
  /** Whether the stick has left the dead zone. After that, letting go inside the zone cancels the shot. */
  dragged: boolean;
}

const RIM_PX = 48;
const DEAD_ZONE = 0.28;
const EIGHTH = TURN / 8;

const isTilted = ({ tilt }: StickTouch) => Math.hypot(...tilt) > DEAD_ZONE;
export const tiltOf = (angle: number): Point => [Math.cos(radians(angle)), Math.sin(radians(angle))];

export function useTouchSticks(hero: OwnHero) {
  const touches = reactive(new Map<StickName, StickTouch>());
  const heldBy = ({ pointerId }: PointerEvent) => [...touches].filter(([, { finger }]) => finger === pointerId);

  useEventListener("pointermove", (event) => {
    for (const [name, touch] of heldBy(event)) {
      const [dx, dy] = [event.clientX - touch.centre[0], event.clientY - touch.centre[1]];
      const length = Math.max(RIM_PX, Math.hypot(dx, dy));
      touch.tilt = [dx / length, dy / length];
      touch.dragged ||= isTilted(touch);
      // The centre trails the thumb, so that turning back never takes a long way.
      if (name === "walk")
        touch.centre = [event.clientX - touch.tilt[0] * RIM_PX, event.clientY - touch.tilt[1] * RIM_PX];
    }
  });
  useEventListener(["pointerup", "pointercancel"], (event: PointerEvent) => {
    for (const [name, touch] of heldBy(event)) {
      touches.delete(name);
      if (name === "walk" || event.type === "pointercancel") continue;
      if (!touch.dragged) hero.shoot(name);
      else if (isTilted(touch)) hero.shoot(name, angleOf(...touch.tilt));
    }
  });

  return {
    touches,
    move: computed((): Move | undefined => {
      const touch = touches.get("walk");
      if (!touch || !isTilted(touch)) return undefined;
      const [dx, dy] = tiltOf(Math.round(angleOf(...touch.tilt) / EIGHTH) * EIGHTH);
      return [Math.round(dx), Math.round(dy)];
    }),
    aim(): Aim | undefined {
      const kind = touches.has("super") ? "super" : "attack";
      const touch = touches.get(kind);
      return touch && isTilted(touch) ? { kind, angle: angleOf(...touch.tilt) } : undefined;
    },
    press(name: StickName, event: PointerEvent) {
      if (event.pointerType === "mouse") return;
      event.preventDefault(); // Or a tap would come again as a click of the mouse.
      if (touches.has(name)) return;
      touches.set(name, {
        finger: event.pointerId,
        centre: [event.clientX, event.clientY],
        tilt: [0, 0],
        dragged: false,
      });
    },
    releaseAll: () => touches.clear(),
  };
}
