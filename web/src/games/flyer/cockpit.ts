/** The game loop: advances the run on the screen at a fixed tick rate, and applies the player's input. */
import { useEventListener, useRafFn } from "@vueuse/core";
import { computed, onUnmounted, shallowRef, watch } from "vue";
import { deliver, enlist, resumable, withdraw } from "./courier";
import type { Ghost } from "./ghost";
import { crashed, falling, FLAP, TICK_MS } from "./physics";
import { FEATHER_TICKS, poseBetween, type Picture } from "./picture";
import { Run } from "./run";
import { sounds } from "./sounds";

const PAUSE_GUARD_MS = 10 * TICK_MS;
/** How long a flap cannot restart after a run ends, so that a late one does not wipe the score off the screen. */
const RESTART_GUARD_TICKS = 15;
/** The most game time that one frame may advance, since nobody could fly through the ticks missed in a stall. */
const LONGEST_FRAME_MS = 100;

export type Cockpit = ReturnType<typeof useCockpit>;

export function useCockpit(ghost: () => Ghost | undefined, draw: (picture: Picture) => void) {
  const run = shallowRef(enlisted());
  /** The latest run that has ended and has a server match to judge it. */
  const lastRun = shallowRef<Run>();
  const phase = computed(() => {
    if (run.value.flight.cause) return "over";
    if (!run.value.started) return "ready";
    return run.value.paused ? "paused" : "flying";
  });

  let next: Run | undefined;
  /** The keys and fingers that are down. */
  const holders = new Set<string>();
  /** Whether there was a press since the last tick. A tap may begin and end between two ticks. */
  let tapped = false;
  let ticks = 0;
  let endedOn = 0;
  let owedMs = 0;
  let toggledAt = -Infinity;

  function enlisted() {
    const fresh = Run.against(ghost());
    enlist(fresh);
    return fresh;
  }

  const held = () => tapped || holders.size > 0;

  function tick() {
    const before = run.value.flight;
    run.value.tick(held());
    tapped = false;
    ticks++;
    const after = run.value.flight;
    if (after.score > before.score) sounds.gate(after.score);
    if (crashed(after) && !before.cause) sounds.crash();
    if (run.value.stalled) run.value.paused = true;
    deliver();
  }

  const moving = () => phase.value === "flying" || phase.value === "over";

  useRafFn(({ delta, timestamp }) => {
    if (moving()) owedMs += Math.min(delta, LONGEST_FRAME_MS);
    for (; owedMs >= TICK_MS; owedMs -= TICK_MS) if (moving()) tick();
    // Drawn toward the coming tick, not from the last, so that a key shows in the very next frame.
    const { flight, gaps, ghost } = run.value;
    const share = owedMs / TICK_MS;
    const coming = run.value.started ? run.value.peek(held()) : flight;
    const rival = ghost?.path[Math.min(ticks, ghost.path.length - 1)];
    draw({
      gaps,
      bird: poseBetween(flight, coming, share),
      ghost: rival && poseBetween(rival, (ticks && ghost?.path[ticks + 1]) || rival, share),
      sinceCrash: crashed(flight) ? Math.min(FEATHER_TICKS, ticks - endedOn + share) : undefined,
      hoverMs: phase.value === "ready" ? timestamp : undefined,
    });
  });

  watch(
    () => run.value.flight.cause,
    (cause) => {
      if (!cause) return;
      endedOn = ticks;
      if (run.value.started && run.value.course) lastRun.value = run.value;
      next ??= enlisted();
    },
    { flush: "sync" },
  );

  function press(holder: string) {
    if (phase.value === "over") {
      if (!falling(run.value.flight) && ticks - endedOn > RESTART_GUARD_TICKS) restart();
      return;
    }
    if (run.value.stalled) return;
    holders.add(holder);
    tapped = true;
    run.value.paused = false;
    if (run.value.peek(true).v === FLAP) sounds.flap();
    if (phase.value === "ready") tick();
  }

  function pause() {
    holders.clear();
    tapped = false;
    if (phase.value === "flying") run.value.paused = true;
    deliver();
  }

  function togglePause({ timeStamp }: Event) {
    if (timeStamp - toggledAt < PAUSE_GUARD_MS || run.value.stalled) return;
    if (phase.value !== "flying" && phase.value !== "paused") return;
    toggledAt = timeStamp;
    run.value.paused = !run.value.paused;
    deliver();
  }

  function restart() {
    if (phase.value === "ready" && run.value.ghost === ghost()) return;
    withdraw(run.value);
    if (next && next.ghost !== ghost()) withdraw(next);
    run.value = next && !next.flight.cause ? next : enlisted();
    next = undefined;
    tapped = false;
    ticks = owedMs = 0;
  }

  /** Replaces the run that this page began with by one from an earlier page. */
  function takeOver(earlier: Run | undefined) {
    if (!earlier) return;
    resumable.value = undefined;
    if (earlier.flight.cause) {
      lastRun.value = earlier;
      return;
    }
    withdraw(run.value);
    run.value = earlier;
    [ticks, owedMs] = [earlier.flight.tick, 0];
  }

  /** Cleans up when the page goes. Returns whether a run in flight was kept, paused, for the user's return. */
  function leave() {
    pause();
    const following = next;
    const kept = phase.value === "paused" && !!run.value.course;
    // Stands in for the next run, so that none is opened for a page that is going.
    next = kept ? undefined : run.value;
    if (following) withdraw(following);
    if (!kept) withdraw(run.value);
    return kept;
  }

  watch(resumable, takeOver, { immediate: true });
  watch(ghost, (rival) => (run.value.started && rival?.match === run.value.raced) || restart());
  useEventListener("blur", pause);
  useEventListener(document, "visibilitychange", pause);
  useEventListener("pagehide", leave);
  onUnmounted(() => leave() && (resumable.value = run.value));

  return { run, lastRun, phase, press, release: (holder: string) => void holders.delete(holder), togglePause, restart };
}
