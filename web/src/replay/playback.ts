import { useIntervalFn, usePreferredReducedMotion } from "@vueuse/core";
import { computed, reactive, ref } from "vue";

export const SPEEDS = [0.5, 1, 2, 4];
const STEP_MS = 300;

export type Playback = ReturnType<typeof usePlayback>;

/** It plays from the start, unless it is given a step to rest at. */
export function usePlayback(lastStep: number, restAt?: number) {
  const autoplay = usePreferredReducedMotion().value !== "reduce";
  const step = ref(0);
  const speed = ref(1);
  const stepMs = computed(() => STEP_MS / speed.value);
  const timer = useIntervalFn(advance, stepMs, { immediate: autoplay });

  function advance() {
    step.value = Math.min(lastStep, step.value + 1);
    if (step.value === lastStep) timer.pause();
  }

  function seek(target: number) {
    timer.pause();
    step.value = Math.max(0, Math.min(lastStep, target));
  }

  function toggle() {
    if (timer.isActive.value) return timer.pause();
    if (step.value === lastStep) step.value = 0;
    timer.resume();
  }

  function setSpeed(chosen: number | undefined) {
    speed.value = chosen ?? speed.value;
  }

  if (restAt !== undefined) seek(restAt);
  return reactive({ step, lastStep, speed, stepMs, playing: timer.isActive, seek, toggle, setSpeed });
}
