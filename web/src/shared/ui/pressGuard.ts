/** Keeps buttons that appear at the end of a match from being pressed by a thumb or key that was still playing. */
import type { Directive } from "vue";

/** How long presses are ignored at the least, which is about the time it takes to notice the end. */
const SHORTEST_MS = 800;
/** How long a pause must follow the last press. */
const PAUSE_MS = 500;
/** When the buttons work even without a pause, since someone who still taps by then means it. */
const LONGEST_MS = 3000;
/** How soon the browser's click follows a finger's lifting. */
const CLICK_MS = 100;

const pressesButton = ({ key }: KeyboardEvent) => key === "Enter" || key === " ";

/** Guard the buttons and links in `element` from now on. Returns the function that ends this. */
function guard(element: HTMLElement) {
  const listeners = new AbortController();
  const options = { capture: true, signal: listeners.signal };
  const start = performance.now();
  const guarded = () => element.hasAttribute("data-guarded");
  /** The pointers and keys that went down after the wait. Any other has been held since the match. */
  const fresh = new Set<number | string>();
  let staleLiftAt = -Infinity;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function wait() {
    const elapsed = performance.now() - start;
    const until = Math.min(LONGEST_MS, Math.max(SHORTEST_MS, elapsed + PAUSE_MS));
    clearTimeout(timer);
    timer = setTimeout(() => element.removeAttribute("data-guarded"), until - elapsed);
  }
  const pressed = (id: number | string) => (guarded() ? wait() : fresh.add(id));

  function onKeyDown(event: KeyboardEvent) {
    if (pressesButton(event) && !event.repeat) pressed(event.key);
  }
  function onLift({ pointerId }: PointerEvent) {
    staleLiftAt = fresh.delete(pointerId) ? -Infinity : performance.now();
  }
  function ignoreHeldKey(event: KeyboardEvent) {
    const onButton = event.target instanceof Element && event.target.matches("button, a");
    if (onButton && pressesButton(event) && !fresh.has(event.key)) event.preventDefault();
  }
  function ignoreEarlyClick(event: MouseEvent) {
    if (!guarded() && performance.now() - staleLiftAt > CLICK_MS) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  addEventListener("pointerdown", ({ pointerId }) => pressed(pointerId), options);
  addEventListener("pointerup", onLift, options);
  addEventListener("keydown", onKeyDown, options);
  element.addEventListener("keydown", ignoreHeldKey, options);
  element.addEventListener("keyup", ignoreHeldKey, options);
  element.addEventListener("click", ignoreEarlyClick, options);
  element.setAttribute("data-guarded", "");
  wait();

  return () => {
    listeners.abort();
    clearTimeout(timer);
    element.removeAttribute("data-guarded");
  };
}

const stops = new WeakMap<HTMLElement, () => void>();

function restart(element: HTMLElement, wanted: unknown) {
  stops.get(element)?.();
  if (wanted !== false) stops.set(element, guard(element));
}

/**
 * `v-press-guard` goes on a button, or on an element around buttons and links. They ignore presses from when it
 * appears until the player has paused. With a value, the wait begins again at each change, and `false` turns it off.
 */
export const vPressGuard: Directive<HTMLElement, unknown> = {
  mounted: (element, { value }) => restart(element, value),
  updated: (element, { value, oldValue }) => value !== oldValue && restart(element, value),
  unmounted: (element) => restart(element, false),
};
