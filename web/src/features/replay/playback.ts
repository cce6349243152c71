/** The position and speed of a replay. */
import { usePreferredReducedMotion, useRafFn } from "@vueuse/core";
import { computed, reactive, ref } from "vue";
import type { GameClient } from "@/games/interface";
import type { Schemas } from "@/shared/api/types";

export const SPEEDS = [0.5, 1, 2, 4];
/** The most time that one frame may advance, so that playback does not jump after a stall or in a hidden tab. */
const LONGEST_FRAME_MS = 250;

export type Playback = ReturnType<typeof usePlayback>;

/** Control the playback of a replay. It plays from its first step, unless it is given a step to pause at. */
export function usePlayback(
  replay: { frames: readonly unknown[]; pace_ms: number; record?: Pick<Schemas["Record"], "result"> },
  game: GameClient,
  pauseAt?: number,
  firstStep = 0,
) {
  const autoplay = usePreferredReducedMotion().value !== "reduce";
  const lastStep = replay.frames.length - 1;
  /** The number that results and lists give. A timeout or a resignation has a frame, but is no step that was played. */
  const stepsPlayed = Math.min(lastStep, replay.record?.result.steps ?? lastStep);
  const paceMs = game.replayStepMs ?? replay.pace_ms;
  /** Whether it plays at its original pace, so that a position is shown as a time rather than a step. */
  const realTime = game.replayStepMs === undefined;
  const step = ref(firstStep);
  const speed = ref(1);
  const stepMs = computed(() => paceMs / speed.value);
  const clock = useRafFn(({ delta }) => advance(Math.min(delta, LONGEST_FRAME_MS)), { immediate: autoplay });
  /**
   * The fraction of the step that has passed.
   * Steps follow time rather than frames, so a slow screen keeps the pace.
   */
  let share = 0;

  function advance(elapsedMs: number) {
    share += elapsedMs / Math.max(1, stepMs.value);
    step.value = Math.min(lastStep, step.value + Math.floor(share));
    share %= 1;
    if (step.value === lastStep) clock.pause();
  }

  function seek(target: number) {
    clock.pause();
    share = 0;
    step.value = Math.max(firstStep, Math.min(lastStep, target));
  }

  function toggle() {
    if (clock.isActive.value) return clock.pause();
    if (step.value === lastStep) seek(0);
    clock.resume();
  }

  function setSpeed(chosen: number | undefined) {
    speed.value = chosen ?? speed.value;
  }

  if (pauseAt !== undefined) seek(pauseAt);
  return reactive({
    step,
    firstStep,
    lastStep,
    stepsPlayed,
    speed,
    paceMs,
    realTime,
    stepMs,
    playing: clock.isActive,
    seek,
    toggle,
    setSpeed,
  });
}
