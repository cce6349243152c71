const KEYS = [
  ["ArrowUp", "KeyW"],
  ["ArrowRight", "KeyD"],
  ["ArrowDown", "KeyS"],
  ["ArrowLeft", "KeyA"],
];
const SWIPE_PIXELS = 24;

/** By physical key, which neither an input method nor caps lock changes. */
export function directionOfKey(code: string): number | undefined {
  const direction = KEYS.findIndex((codes) => codes.includes(code));
  return direction < 0 ? undefined : direction;
}

export function directionOfSwipe(right: number, down: number): number | undefined {
  if (Math.hypot(right, down) < SWIPE_PIXELS) return undefined;
  if (Math.abs(right) > Math.abs(down)) return right > 0 ? 1 : 3;
  return down > 0 ? 2 : 0;
}

/** A fresh press replaces the pending move. A held one only fills a turn that has none. */
export function shouldSteer(direction: number, held: boolean, heading: number | undefined, pending: unknown): boolean {
  const reverses = heading !== undefined && direction === (heading + 2) % 4;
  return !reverses && direction !== pending && !(held && pending !== null);
}
