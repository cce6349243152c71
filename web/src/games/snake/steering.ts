/** Turns keys and swipes into directions, and decides which to send. */

const KEYS = [
  ["ArrowUp", "KeyW"],
  ["ArrowRight", "KeyD"],
  ["ArrowDown", "KeyS"],
  ["ArrowLeft", "KeyA"],
];
const SWIPE_PIXELS = 24;

/** Returns a key's direction. It goes by physical key, which neither an input method nor caps lock changes. */
export function directionOfKey(code: string): number | undefined {
  const direction = KEYS.findIndex((codes) => codes.includes(code));
  return direction < 0 ? undefined : direction;
}

export function directionOfSwipe(right: number, down: number): number | undefined {
  if (Math.hypot(right, down) < SWIPE_PIXELS) return undefined;
  if (Math.abs(right) > Math.abs(down)) return right > 0 ? 1 : 3;
  return down > 0 ? 2 : 0;
}

/** Decides whether to send a direction. A new press replaces the pending move; a held one only fills an empty turn. */
export function shouldSteer(direction: number, held: boolean, heading: number | undefined, pending: unknown): boolean {
  const reverses = heading !== undefined && direction === (heading + 2) % 4;
  return !reverses && direction !== pending && !(held && pending !== null);
}
