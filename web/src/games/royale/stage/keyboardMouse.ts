/** Keyboard and mouse input for the player's hero. */
import { useEventListener } from "@vueuse/core";
import { computed, reactive, ref } from "vue";
import { isKeyHandledElsewhere } from "@/shared/ui/shortcuts";
import { EMOTES, type Aim } from "../view";
import type { OwnHero } from "./hero";
import type { Move } from "./walk";

const MOVE_KEYS: Record<string, Move> = {
  KeyW: [0, -1],
  KeyA: [-1, 0],
  KeyS: [0, 1],
  KeyD: [1, 0],
  ArrowUp: [0, -1],
  ArrowLeft: [-1, 0],
  ArrowDown: [0, 1],
  ArrowRight: [1, 0],
};
const SHOT_KEYS: Record<string, Aim["kind"]> = { Space: "attack", KeyE: "super" };
const BUTTONS: Record<number, Aim["kind"]> = { 0: "attack", 2: "super" };

interface KeyboardMouseOptions {
  hero: OwnHero;
  playing(): boolean;
  angleTo(clientX: number, clientY: number): number;
  openMenu(): void;
}

export function useKeyboardMouse({ hero, playing, angleTo, openMenu }: KeyboardMouseOptions) {
  const held = reactive(new Set<string>());
  const aiming = ref<Aim["kind"]>();
  let cursor: [number, number] = [0, 0];

  /** Returns the direction on one axis. Of two opposite keys the later counts, so a quick turn has no stop in it. */
  const along = (axis: 0 | 1) => [...held].reduce((direction, code) => MOVE_KEYS[code]?.[axis] || direction, 0);

  useEventListener("keydown", (event) => {
    const { code, repeat } = event;
    if (isKeyHandledElsewhere(event) || !playing()) return;
    const [shot, emote] = [SHOT_KEYS[code], Number(/^(?:Digit|Numpad)(\d)$/.exec(code)?.[1]) - 1];
    if (code in MOVE_KEYS) held.add(code);
    else if (shot) hero.shoot(shot);
    else if (EMOTES[emote]) void (repeat || hero.emote(emote));
    else if (code === "Escape" && aiming.value) aiming.value = undefined;
    else if (code === "Escape" || code === "KeyP") void (repeat || openMenu());
    else return;
    event.preventDefault();
  });
  useEventListener("keyup", ({ code }) => held.delete(code));

  // Mouse events, since a second button makes no pointer event.
  useEventListener("mousemove", ({ clientX, clientY }) => (cursor = [clientX, clientY]));
  useEventListener("mouseup", ({ button, clientX, clientY }) => {
    if (!aiming.value || BUTTONS[button] !== aiming.value) return;
    hero.shoot(aiming.value, angleTo(clientX, clientY));
    aiming.value = undefined;
  });

  return {
    move: computed((): Move => [along(0), along(1)]),
    aim: (): Aim | undefined => aiming.value && { kind: aiming.value, angle: angleTo(...cursor) },
    /** Starts aiming. Pressing the other button meanwhile cancels the shot. */
    press({ button, clientX, clientY }: MouseEvent) {
      cursor = [clientX, clientY];
      aiming.value = aiming.value ? undefined : BUTTONS[button];
    },
    releaseAll() {
      held.clear();
      aiming.value = undefined;
    },
  };
}
