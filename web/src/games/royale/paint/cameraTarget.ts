/** The camera's reactive state: its target and its framing. */
import { computed, ref, watch } from "vue";
import { survivors, type RoyaleView } from "../view";
import { nextVisibleHero, pickTarget, type Framing } from "./camera";

/** How many steps the camera stays where a hero fell or hid. */
const LINGER_STEPS = 24;

/** Chooses whom the camera follows: a player's own hero, the viewer's choice, or else an automatic pick. */
export function useCameraTarget(view: () => RoyaleView, step: () => number, seat: () => number | null | undefined) {
  const followed = ref<number>();
  const chosen = ref<number>();
  const whole = ref(false);
  const playing = computed(() => view().you !== undefined);
  const framing = computed<Framing>(() => (playing.value ? "player" : whole.value ? "whole" : "spectator"));
  let seenAt = -Infinity;

  function update() {
    const { heroes, places } = view();
    const wanted = (playing.value ? seat() : (chosen.value ?? seat())) ?? undefined;
    if (wanted !== undefined && places[wanted] === 0) followed.value = wanted;
    if (heroes.some(([each]) => each === followed.value)) seenAt = step();
    else if (wanted === undefined || places[wanted] !== 0) {
      // No step follows the last, so the camera goes to the winner at once.
      const lingers = survivors(view()) > 1 && step() >= seenAt && step() - seenAt < LINGER_STEPS;
      if (!lingers) followed.value = pickTarget(view(), followed.value) ?? followed.value;
    }
  }

  function cycle(direction: 1 | -1) {
    whole.value = false;
    chosen.value = nextVisibleHero(view(), followed.value, direction);
  }

  watch([view, seat, chosen], update, { immediate: true });
  return { followed, whole, playing, framing, cycle };
}
