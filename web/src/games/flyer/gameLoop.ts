/** The game loop: advances the run on the screen at a fixed tick rate, and applies the player's input. */
import { useEventListener, useRafFn } from "@vueuse/core";
import { computed, onUnmounted, shallowRef, watch } from "vue";
import { FEATHER_TICKS, poseBetween, type Frame } from "./frame";
import type { Ghost } from "./ghost";
import { crashed, falling, FLAP, TICK_MS } from "./physics";
import { Run } from "./run";
import { syncRuns, queueRun, resumable, abandonRun } from "./runUploader";
import { sounds } from "./sounds";

const PAUSE_GUARD_MS = 10 * TICK_MS;
/** How long a flap key cannot restart after a run ends, so that a late one does not wipe the score off the screen. */
const RESTART_GUARD_TICKS = 15;
/** The most game time that one frame may advance, since nobody could fly through the ticks missed in a stall. */
const MAX_FRAME_MS = 100;
/** The course comes just after take-off, when the first gate is already in the field, so that gate fades in. */
const GATE_FADE_MS = 200;

export type GameLoop = ReturnType<typeof useGameLoop>;

export function useGameLoop(ghost: () => Ghost | undefined, draw: (frame: Frame) => void) {
  const run = shallowRef(createRun());
  /** The latest run that has ended and has a server match to judge it. */
  const lastRun = shallowRef<Run>();
  const phase = computed(() => {
    if (run.value.flight.cause) return "over";
    if (!run.value.started) return "ready";
    return run.value.paused ? "paused" : "flying";
  });

  /** The keys and fingers that are down. */
  const pressedInputs = new Set<string>();
  /** Whether there was a press since the last tick. A tap may begin and end between two ticks. */
  let tapped = false;
  let ticks = 0;
  let endTick = 0;
  let accumulatedMs = 0;
  let gateOpacity = 0;
  let toggledAt = -Infinity;

  function createRun() {
    const fresh = Run.against(ghost());
    queueRun(fresh);
    return fresh;
  }

  const held = () => tapped || pressedInputs.size > 0;

  function tick() {
    const before = run.value.flight;
    run.value.tick(held());
    tapped = false;
    ticks++;
    const after = run.value.flight;
    if (after.score > before.score) sounds.gate(after.score);
    if (crashed(after) && !before.cause) sounds.crash();
    if (run.value.stalled) run.value.paused = true;
    syncRuns();
  }

  const moving = () => phase.value === "flying" || phase.value === "over";

  useRafFn(({ delta, timestamp }) => {
    if (moving()) accumulatedMs += Math.min(delta, MAX_FRAME_MS);
    for (; accumulatedMs >= TICK_MS; accumulatedMs -= TICK_MS) if (moving()) tick();
    // Drawn toward the coming tick, not from the last, so that a key shows in the very next frame.
    const { flight, gaps, ghost } = run.value;
    const fraction = accumulatedMs / TICK_MS;
    const coming = run.value.started ? run.value.peek(held()) : flight;
    const ghostState = ghost?.path[Math.min(ticks, ghost.path.length - 1)];
    gateOpacity = gaps.length ? Math.min(1, gateOpacity + delta / GATE_FADE_MS) : 0;
    draw({
      gaps,
      gateOpacity,
      bird: poseBetween(flight, coming, fraction),
      ghost: ghostState && poseBetween(ghostState, (ticks && ghost?.path[ticks + 1]) || ghostState, fraction),
      sinceCrash: crashed(flight) ? Math.min(FEATHER_TICKS, ticks - endTick + fraction) : undefined,
      hoverMs: phase.value === "ready" ? timestamp : undefined,
    });
  });

  watch(
    () => run.value.flight.cause,
    (cause) => {
      if (!cause) return;
      endTick = ticks;
      if (run.value.course) lastRun.value = run.value;
    },
    { flush: "sync" },
  );

  function press(input: string) {
    if (phase.value === "over") {
      if (!falling(run.value.flight) && ticks - endTick > RESTART_GUARD_TICKS) restart();
      return;
    }
    if (run.value.stalled) return;
    pressedInputs.add(input);
    tapped = true;
    run.value.paused = false;
    if (run.value.peek(true).v === FLAP) sounds.flap();
    if (phase.value === "ready") tick();
  }

  function pause() {
    pressedInputs.clear();
    tapped = false;
    if (phase.value === "flying") run.value.paused = true;
    syncRuns();
  }

  function togglePause({ timeStamp }: Event) {
    if (timeStamp - toggledAt < PAUSE_GUARD_MS || run.value.stalled) return;
    if (phase.value !== "flying" && phase.value !== "paused") return;
    toggledAt = timeStamp;
    run.value.paused = !run.value.paused;
    syncRuns();
  }

  function restart() {
    if (phase.value === "ready" && run.value.ghost === ghost()) return;
    abandonRun(run.value);
    run.value = createRun();
    tapped = false;
    ticks = accumulatedMs = 0;
  }

  /** Replaces the run that this page began with by one from an earlier page. */
  function adoptRun(earlier: Run | undefined) {
    if (!earlier) return;
    resumable.value = undefined;
    if (earlier.flight.cause) {
      lastRun.value = earlier;
      return;
    }
    abandonRun(run.value);
    run.value = earlier;
    [ticks, accumulatedMs] = [earlier.flight.tick, 0];
  }

  /** Cleans up when the page goes. Returns whether a run in flight was kept, paused, for the user's return. */
  function leave() {
    pause();
    const kept = phase.value === "paused" && !!run.value.course;
    if (!kept) abandonRun(run.value);
    return kept;
  }

  watch(resumable, adoptRun, { immediate: true });
  watch(ghost, (ghostState) => (run.value.started && ghostState?.match === run.value.ghostMatchId) || restart());
  useEventListener("blur", pause);
  useEventListener(document, "visibilitychange", pause);
  useEventListener("pagehide", leave);
  onUnmounted(() => leave() && (resumable.value = run.value));

  return {
    run,
    lastRun,
    phase,
    press,
    release: (input: string) => void pressedInputs.delete(input),
    togglePause,
    restart,
  };
}
