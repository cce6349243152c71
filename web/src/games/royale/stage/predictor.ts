/** Client-side prediction of the player's hero. */
import { angleOf, RELOAD_TICKS, TICK_MS, type PredictedHero } from "../view";
import { LeadClock } from "./leadClock";
import { SmoothedAxis } from "./smoothedAxis";
import { walk, type CanStand, type Move, type Point } from "./walk";

export interface Action {
  n: number;
  move: Move;
  attack?: number;
  cast?: number;
  emote?: number;
}

/** What a frame says of one's own hero. */
export interface HeroSnapshot {
  step: number;
  /** When the next frame is due. Null while the match stands still, or the connection is down. */
  nextDueAt: number | null;
  canStand: CanStand;
  at: Point;
  facing: number;
  rushing: boolean;
  move: Move;
  heard: readonly [n: number, tick: number];
  ammo: number;
  reloading: number;
  cooldown: number;
  charged: boolean;
}

export interface Traits {
  cooldown: number;
  /** Whether the hero's super is a leap or a dash. */
  rushes: boolean;
}

export interface Connection {
  send(tick: number, action: Action): boolean;
  roundTripMs(): number;
}

const FACES_AIM_TICKS = 10;
/** How long a shot waits for the hero to be ready. It exceeds any cooldown; a later shot would be a surprise. */
const SHOT_WAITS_TICKS = 18;

const isStill = ([dx, dy]: Move) => !dx && !dy;

/** Sends the player's inputs, at most one message a tick, and predicts where they will put the hero. */
export class Predictor {
  private readonly clock: LeadClock;
  private readonly x: SmoothedAxis;
  private readonly y: SmoothedAxis;
  /** The inputs that were sent, but that no frame has acknowledged yet. */
  private unacknowledged: { tick: number; action: Action }[] = [];
  private lastSequence = 0;
  private move: Move = [0, 0];
  private shot?: { kind: "attack" | "cast"; angle: number; until: number };
  private emote?: number;
  /** Whether to send the input again, since what was sent before a halt may have been lost. */
  private mustResend = false;
  private facing: number;
  private facesAimUntil = 0;
  private snapshotAt = 0;
  private drawnAt = 0;

  constructor(
    private snapshot: HeroSnapshot,
    private readonly traits: Traits,
    private readonly connection: Connection,
  ) {
    this.clock = new LeadClock(connection.roundTripMs);
    [this.x, this.y] = [new SmoothedAxis(snapshot.at[0]), new SmoothedAxis(snapshot.at[1])];
    this.facing = snapshot.facing;
  }

  onFrame(snapshot: HeroSnapshot, now: number) {
    const [n, playedOn] = snapshot.heard;
    if (this.unacknowledged.some(({ action, tick }) => action.n === n && tick < playedOn)) this.clock.wasLate();
    this.unacknowledged = this.unacknowledged.filter(({ action }) => action.n > n);
    this.lastSequence = Math.max(this.lastSequence, n);
    [this.snapshot, this.snapshotAt] = [snapshot, now];
    if (snapshot.nextDueAt === null) {
      this.clock.halt();
      this.mustResend = this.unacknowledged.length > 0;
    } else this.clock.onFrame(snapshot.step, snapshot.nextDueAt);
    this.sendWhatIsDue(now);
  }

  steer(move: Move, now: number) {
    this.move = move;
    this.sendWhatIsDue(now);
  }

  /** Queues an attack or a cast, which is sent as soon as the hero can make it. */
  shoot(kind: "attack" | "cast", angle: number, now: number) {
    if (!this.sendWhatIsDue(now) || (kind === "cast" && !this.snapshot.charged)) return;
    this.shot = { kind, angle, until: this.clock.time + SHOT_WAITS_TICKS };
    this.sendWhatIsDue(now);
  }

  showEmote(emote: number, now: number) {
    this.emote = emote;
    this.sendWhatIsDue(now);
  }

  /** Returns where to draw the hero. Call it in each animation frame. */
  draw(now: number): PredictedHero {
    const running = this.sendWhatIsDue(now);
    const passedMs = now - this.drawnAt;
    this.drawnAt = now;
    const tick = this.decidedTick();
    const [before, goal] = [this.positionAfter(tick - 1), this.positionAfter(tick)];
    const strides = [goal[0] - before[0], goal[1] - before[1]] as const;
    for (const [smoothed, axis] of [[this.x, 0] as const, [this.y, 1] as const]) {
      if (this.snapshot.rushing) smoothed.follow(goal[axis], passedMs, Math.max(0, this.snapshotAt + TICK_MS - now));
      else smoothed.approach(goal[axis], strides[axis], isStill(strides), passedMs, (tick - this.clock.time) * TICK_MS);
    }
    const walking = running && !isStill(this.move);
    if (walking && tick >= this.facesAimUntil && !this.snapshot.rushing) this.facing = angleOf(...this.move);
    return { x: this.x.at, y: this.y.at, facing: this.facing, walking };
  }

  /** Returns the last tick that no new input can change: the one under way, or the next once it has been sent. */
  private decidedTick() {
    return Math.max(Math.floor(this.clock.time) + 1, this.unacknowledged.at(-1)?.tick ?? 0);
  }

  private positionAfter(lastTick: number): Point {
    const { step, canStand, rushing, charged } = this.snapshot;
    let { at, move } = this.snapshot;
    if (rushing) return at;
    for (let tick = step + 1; tick <= lastTick; tick++) {
      for (const { action } of this.unacknowledged.filter((sent) => Math.max(sent.tick, step + 1) === tick)) {
        // The rush will start from here, and the frames will show it.
        if (action.cast !== undefined && this.traits.rushes && charged) return at;
        move = action.move;
      }
      at = walk(canStand, at, move);
    }
    return at;
  }

  /** Sends the pending input if its tick has come. Returns whether the match is running. */
  private sendWhatIsDue(now: number): boolean {
    const atRest = !this.unacknowledged.length && isStill(this.snapshot.move);
    if (!this.clock.advance(now, atRest)) return false;
    const tick = this.decidedTick() + 1;
    if (tick > this.clock.time + 2) return true;

    const shot = this.shot && this.canShoot(this.shot.kind, tick) ? this.shot : undefined;
    if (this.shot && this.shot.until < this.clock.time) this.shot = undefined;
    const [dx, dy] = this.unacknowledged.at(-1)?.action.move ?? this.snapshot.move;
    const turned = dx !== this.move[0] || dy !== this.move[1];
    if (!turned && !shot && this.emote === undefined && !this.mustResend) return true;

    const action: Action = { n: ++this.lastSequence, move: this.move, emote: this.emote };
    if (shot) action[shot.kind] = shot.angle;
    if (!this.connection.send(tick, action)) return true;
    this.unacknowledged.push({ tick, action });
    [this.emote, this.mustResend] = [undefined, false];
    if (shot) [this.shot, this.facing, this.facesAimUntil] = [undefined, shot.angle, tick + FACES_AIM_TICKS];
    return true;
  }

  private canShoot(kind: "attack" | "cast", tick: number) {
    const { step, ammo, reloading, cooldown, rushing } = this.snapshot;
    if (rushing) return false;
    if (kind === "cast") return true;
    const attacks = this.unacknowledged.filter(({ action }) => action.attack !== undefined);
    const readyAt = Math.max(step + cooldown, ...attacks.map((sent) => sent.tick + this.traits.cooldown));
    const reloaded = Math.floor((reloading + tick - 1 - step) / RELOAD_TICKS);
    return tick >= readyAt && ammo + reloaded > attacks.length;
  }
}
