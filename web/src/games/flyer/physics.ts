/** The flight physics, a port of games/flyer/physics.py. vectors.jsonl checks that the two agree. */

export const TICK_MS = 30;
export const REPORT_TICKS = 10;
export const FIELD_SIZE = 500;
export const GROUND_Y = 420;
export const BIRD_X = 70;
export const BIRD_SIZE = 40;
export const GAP = 175;
export const GATE_WIDTH = 66;
export const SPEED = 3;
export const FLAP = -20;
const LOWEST_Y = GROUND_Y - BIRD_SIZE;
const FIRST_X = 502;
const GATE_TICKS = 101;
const REACHED_X = 108;
const CLEARED_X = 6;
const COOLDOWN = 2;

export type Cause = "gate" | "ground" | "finish" | "resigned" | "timeout";
/** The top of each gate's gap. */
export type Gaps = readonly number[];

export type Flight = Readonly<{
  /** Ticks since take-off. The count stops at a crash, and the gates with it. */
  tick: number;
  y: number;
  /** Downward velocity, in half-pixels a tick. */
  v: number;
  cooldown: number;
  score: number;
  cause: Cause | null;
}>;

export const TAKE_OFF: Flight = { tick: 0, y: 210, v: 0, cooldown: 0, score: 0, cause: null };

export const crashed = ({ cause }: Flight) => cause === "gate" || cause === "ground";
export const falling = ({ cause, y }: Flight) => cause === "gate" && y < LOWEST_Y;
export const gateX = (gate: number, tick: number) => FIRST_X - SPEED * (tick - gate * GATE_TICKS);

/** Returns the first gate that the bird has not cleared, which is the only one that it can touch. */
export const gateAhead = (tick: number) =>
  Math.max(0, Math.floor((CLEARED_X - gateX(0, tick)) / (SPEED * GATE_TICKS)) + 1);

export function advance(flight: Flight, held: boolean, gaps: Gaps): Flight {
  if (flight.cause && !falling(flight)) return flight;
  let v = flight.v + 1;
  let cooldown = Math.max(0, flight.cooldown - 1);
  if (held && !cooldown && !flight.cause) [v, cooldown] = [FLAP, COOLDOWN];
  let y = flight.y + Math.trunc(v / 2);
  if (y < 0) y = v = 0;
  if (flight.cause) return { ...flight, y: Math.min(y, LOWEST_Y), v, cooldown };

  const tick = flight.tick + 1;
  const gate = gateAhead(tick);
  const [x, top = 0] = [gateX(gate, tick), gaps[gate]];
  const struck = x < REACHED_X && (y < top || y + BIRD_SIZE > top + GAP);
  if (struck || y > LOWEST_Y) {
    const cause = struck ? "gate" : "ground";
    return { tick, y: Math.min(y, LOWEST_Y), v: Math.max(v, 0), cooldown, score: flight.score, cause };
  }
  if (x !== BIRD_X) return { ...flight, tick, y, v, cooldown };
  const score = flight.score + 1;
  return { tick, y, v, cooldown, score, cause: score === gaps.length ? "finish" : null };
}

/** Returns the flight state after each tick of these keys, and of any fall that they end in. */
export function simulate(flight: Flight, keys: string, gaps: Gaps): Flight[] {
  const path = [];
  for (let tick = 0; falling(flight) || (tick < keys.length && !flight.cause); tick++) {
    path.push((flight = advance(flight, keys[tick] === "1", gaps)));
  }
  return path;
}
