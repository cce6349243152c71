/** A game against the engine, from any position. */
import { promiseTimeout } from "@vueuse/core";
import { computed, onScopeDispose, proxyRefs, ref, shallowRef } from "vue";
import type { Action, Inputs } from "@/games/analysis";
import type { Frame } from "./engine";
import type { Review } from "./review";

export function usePlayOn({ engine, match, replay }: Review, from: Inputs, firstSeat: number) {
  const seat = ref(firstSeat);
  /** The steps and frames from the start of the match. */
  const game = shallowRef<{ inputs: Inputs; frames: Frame[] }>();
  const frame = computed(() => game.value?.frames.at(-1));
  const acting = computed(() => !!frame.value?.acting.includes(seat.value));
  const pending = shallowRef<Action>(null);
  const error = shallowRef<unknown>();
  let work = new AbortController();
  /** Settles when the shown position has had its time on the board, so that a held key is no faster than in a match. */
  let pace = Promise.resolve();

  /** Drop whatever the engine is doing, and do this. */
  async function start(task: (signal: AbortSignal) => Promise<void>) {
    work.abort();
    const { signal } = (work = new AbortController());
    error.value = undefined;
    await task(signal).catch((failure) => {
      if (!signal.aborted) [error.value, pending.value] = [failure, null];
    });
  }

  async function show(inputs: Inputs, signal: AbortSignal) {
    const frames = await engine.frames({ ...match, inputs }, signal);
    signal.throwIfAborted();
    game.value = { inputs, frames };
    pending.value = null;
    pace = promiseTimeout(replay.pace_ms);
    if (!acting.value && !frame.value?.places) await playStep(inputs, signal);
  }

  /** Play one step. The engine chooses without seeing the user's pending move. */
  async function playStep(inputs: Inputs, signal: AbortSignal) {
    const other = 1 - seat.value;
    const answer = frame.value?.acting.includes(other) ? await engine.move({ ...match, inputs }, other, signal) : null;
    await pace;
    await show([...inputs, other ? [pending.value, answer] : [answer, pending.value]], signal);
  }

  /** Make a move. Until the step is played, another replaces it. */
  function act(action: Action) {
    if (!acting.value || !game.value) return;
    const [{ inputs }, underWay] = [game.value, pending.value !== null];
    pending.value = action;
    if (!underWay) void start((signal) => playStep(inputs, signal));
  }

  const goTo = (inputs: Inputs) => start((signal) => show(inputs, signal));
  const resume = () => goTo(game.value?.inputs ?? from);
  /** The number of steps before the user's last move. It is below `from.length` if they have made none. */
  const lastTurn = computed(
    () => game.value?.frames.slice(0, -1).findLastIndex((each) => each.acting.includes(seat.value)) ?? -1,
  );

  function swapSides() {
    seat.value = 1 - seat.value;
    void resume();
  }

  onScopeDispose(() => work.abort());
  void resume();

  return proxyRefs({
    seat,
    inputs: computed(() => game.value?.inputs ?? from),
    frame,
    acting,
    pending,
    error,
    act,
    resume,
    swapSides,
    restart: () => goTo(from),
    canTakeBack: computed(() => lastTurn.value >= from.length),
    takeBack: () => goTo(game.value?.inputs.slice(0, lastTurn.value) ?? from),
  });
}
