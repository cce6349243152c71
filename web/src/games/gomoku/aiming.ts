/** Mouse, touch and keyboard input for choosing an intersection. */
import { useEventListener } from "@vueuse/core";
import { ref, shallowRef, type ShallowRef } from "vue";
import { isKeyHandledElsewhere } from "@/shared/ui/shortcuts";
import type { Point } from "./view";

export const NUDGES = { left: [0, -1], up: [-1, 0], down: [1, 0], right: [0, 1] } satisfies Record<string, Point>;

const KEYS: Record<string, keyof typeof NUDGES> = {
  ArrowLeft: "left",
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowRight: "right",
  KeyA: "left",
  KeyW: "up",
  KeyS: "down",
  KeyD: "right",
};

interface AimingOptions {
  size(): number;
  acting(): boolean;
  /** Where the first key or nudge puts the aim. */
  origin(): Point;
  place(): void;
}

/**
 * Tracks the intersection that the player points at. A mouse places with a click and a keyboard with Enter.
 * A finger is wider than a cell, so it only ever aims.
 */
export function useAiming(surface: Readonly<ShallowRef<HTMLElement | null>>, board: AimingOptions) {
  const aim = shallowRef<Point>();
  const inputDevice = ref<"mouse" | "finger" | "keys">();
  const onBoard = (index: number) => Math.max(0, Math.min(board.size() - 1, Math.round(index)));

  function follow(event: PointerEvent) {
    const mouse = event.pointerType === "mouse";
    if (!surface.value || (!mouse && !(board.acting() && event.buttons))) return;
    const { left, top, width } = surface.value.getBoundingClientRect();
    // A margin of one cell lies around the grid.
    const cell = width / (board.size() + 1);
    aim.value = [onBoard((event.clientY - top) / cell - 1), onBoard((event.clientX - left) / cell - 1)];
    inputDevice.value = mouse ? "mouse" : "finger";
  }

  function nudge(direction: keyof typeof NUDGES) {
    const [down, right] = NUDGES[direction];
    aim.value = aim.value ? [onBoard(aim.value[0] + down), onBoard(aim.value[1] + right)] : board.origin();
  }

  useEventListener(surface, ["pointerdown", "pointermove"], follow);
  useEventListener(surface, "pointerleave", () => inputDevice.value === "mouse" && (aim.value = undefined));
  useEventListener(surface, "click", () => inputDevice.value === "mouse" && board.place());
  useEventListener("keydown", (event) => {
    if (!board.acting() || isKeyHandledElsewhere(event)) return;
    const direction = KEYS[event.code];
    if (direction) {
      inputDevice.value = "keys";
      nudge(direction);
      // Take the focus, so that Enter comes here and not to whichever button was pressed last.
      surface.value?.focus({ preventScroll: true });
    } else if (["Enter", " "].includes(event.key) && event.target === surface.value) {
      if (!event.repeat) board.place();
    } else return;
    event.preventDefault();
  });

  return { aim, inputDevice, nudge };
}
