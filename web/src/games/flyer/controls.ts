/** Keyboard and pointer input for the game loop. */
import { useEventListener } from "@vueuse/core";
import { isKeyHandledElsewhere } from "@/shared/ui/shortcuts";
import type { GameLoop } from "./gameLoop";
import { falling } from "./physics";

const FLAP_KEYS = ["Space", "ArrowUp"];

/** Listens to the keyboard, and returns the listeners for an element that flaps when pressed. */
export function useControls({ run, phase, press, release, togglePause, restart }: GameLoop) {
  useEventListener("keydown", (event) => {
    if (isKeyHandledElsewhere(event)) return;
    if (FLAP_KEYS.includes(event.code)) {
      // Between flights, Space still works the button that the keyboard is on.
      const onButton = event.target instanceof Element && event.target.matches("button:not([data-flaps]), summary");
      if (onButton && event.code === "Space" && phase.value !== "flying") return;
      event.preventDefault();
      if (!event.repeat) press(event.code);
    } else if (!event.repeat) {
      if (event.key.toLowerCase() === "p") togglePause(event);
      if (event.key.toLowerCase() === "r") restart();
    }
  });
  useEventListener("keyup", ({ code }) => release(code));
  useEventListener(["pointerup", "pointercancel"], ({ pointerId }: PointerEvent) => release(`${pointerId}`));

  return {
    pointerdown: ({ button, pointerId }: PointerEvent) =>
      button === 0 && phase.value !== "over" && press(`${pointerId}`),
    // Flying again takes a click, which the element's press guard holds back while the thumb is still flapping.
    click: () => phase.value === "over" && !falling(run.value.flight) && restart(),
    // A long press would open the context menu.
    contextmenu: (event: Event) => event.preventDefault(),
  };
}
