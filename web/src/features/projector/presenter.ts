/** The presenter's place in the show, and what their keys do. */
import { useEventListener, useFullscreen, usePreferredReducedMotion, useStorage } from "@vueuse/core";
import { computed, reactive, ref, watch, type Ref } from "vue";
import { useRoute, useRouter } from "vue-router";
import { indexOfKey, skipAhead, skipBack, TITLE, type Slide, type Span } from "./slides";

const SPEEDS = [0.5, 1, 2, 4, 8];

export type Presenter = ReturnType<typeof usePresenter>;

export function usePresenter(slides: Ref<Slide[]>) {
  const route = useRoute();
  const router = useRouter();
  // The place is in the address: a reload keeps it, and a new visit does not open where a rehearsal ended.
  const key = ref(String(route.query.at ?? TITLE.key));
  const index = computed(() => indexOfKey(slides.value, key.value));
  const slide = computed(() => slides.value[index.value] ?? TITLE);
  watch(
    () => slide.value.key,
    (at) => void router.replace({ query: { at: (key.value = at) } }),
    { immediate: true },
  );

  const paused = ref(slide.value.kind === "game" && usePreferredReducedMotion().value === "reduce");
  /** Whether the last move was forwards. Only then does a game that is over lead on to the next by itself. */
  const forwards = ref(false);
  const blank = ref(false);
  const helping = ref(false);
  const speed = useStorage("kob.projectorSpeed", 1, undefined, { writeDefaults: false });
  const fullscreen = useFullscreen();

  function go(target: number) {
    // The first press only brings the slide back, so that nothing passes unseen.
    if (blank.value || helping.value) return uncover();
    forwards.value = target > index.value;
    paused.value = false;
    key.value = slides.value[target]?.key ?? key.value;
  }

  const uncover = () => void (blank.value = helping.value = false);
  const next = () => go(index.value + 1);
  const back = () => go(index.value - 1);
  const skip = (span: Span, backwards = false) =>
    go((backwards ? skipBack : skipAhead)(slides.value, index.value, span));
  const changeSpeed = (by: number) => (speed.value = SPEEDS[SPEEDS.indexOf(speed.value) + by] ?? speed.value);
  const togglePause = () => (paused.value = !paused.value);
  const toggleHelp = () => (helping.value = !helping.value);

  const shortcuts: [keys: string[], action: (shift: boolean) => unknown][] = [
    [["pagedown", "arrowright", "arrowdown", " ", "enter"], next],
    [["pageup", "arrowleft", "arrowup", "backspace"], back],
    [["m"], (shift) => skip("match", shift)],
    [["r"], (shift) => skip("round", shift)],
    [["home"], () => go(0)],
    [["p"], togglePause],
    [["+", "="], () => changeSpeed(1)],
    [["-"], () => changeSpeed(-1)],
    [["b", "."], () => (blank.value = !blank.value)],
    [["f"], fullscreen.toggle],
    // A clicker's start button sends F5, which would reload the page.
    [["f5"], fullscreen.enter],
    [["?", "h"], toggleHelp],
    [["escape"], uncover],
  ];

  useEventListener("keydown", (event) => {
    const pressesButton = [" ", "Enter"].includes(event.key) && (event.target as Element).closest("button, a");
    const action = shortcuts.find(([keys]) => keys.includes(event.key.toLowerCase()))?.[1];
    if (!action || pressesButton || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    // A key that is held down would race through the results.
    if (!event.repeat) action(event.shiftKey);
  });

  return reactive({
    slide,
    isLast: computed(() => index.value === slides.value.length - 1),
    running: computed(() => !paused.value && !blank.value && !helping.value),
    ...{ paused, forwards, blank, helping, speed, fullscreen },
    ...{ next, back, skip, changeSpeed, togglePause, toggleHelp },
  });
}
