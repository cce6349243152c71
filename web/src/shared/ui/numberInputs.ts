/** Keeps letters out of number inputs. Firefox takes them, and "500ms" would then count as an empty field. */
import { useEventListener } from "@vueuse/core";

const NUMERIC = /^\s*[\p{Nd}.-]+\s*$/u;

export function keepNumbersNumeric() {
  useEventListener("beforeinput", (event) => {
    const { target, data } = event;
    if (target instanceof HTMLInputElement && target.type === "number" && data && !NUMERIC.test(data))
      event.preventDefault();
  });
}
