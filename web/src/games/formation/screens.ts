/** The play page's state: which of its four screens is shown, and the actions that change it. */
import { useFileDialog } from "@vueuse/core";
import { computed, onUnmounted, ref, watch } from "vue";
import { useAttempt } from "@/shared/api/attempt";
import { dismissResult, playState, startSolo, stopMatch } from "@/shared/live/play";
import { useChosenFormations, type Menu, type Formation } from "./menu";
import { saveRecording, useRecording } from "./recording";
import type { Army, FormationView } from "./view";

export function useScreens(game: string, menu: Menu) {
  const formations = useChosenFormations(menu);
  const recording = useRecording(game, menu.tick_ms);
  const { busy, problem, attempt } = useAttempt();
  const dialog = useFileDialog({ multiple: false, reset: true });
  /** The number of choices made. It serves as the preview's step, so that the figures walk to a new formation. */
  const choiceCount = ref(0);

  const match = computed(() => (playState.match?.game === game ? playState.match : undefined));
  const running = computed(() => !!match.value && !match.value.summary);
  const finished = computed(() => (match.value?.summary?.result ? match.value.id : undefined));
  const aborted = computed(() => match.value?.summary?.status === "void");

  const screen = computed(() => {
    if (running.value) return "battle";
    if (recording.shown.value) return "playback";
    return finished.value ? "finished" : "ready";
  });

  const frame = computed(() => {
    const source = { battle: match, finished: match, playback: recording.shown, ready: undefined }[screen.value];
    const { view = formations.preview.value, step = choiceCount.value } = source?.value ?? {};
    return { view: view as FormationView, step };
  });

  function toReady() {
    problem.value = playState.problem = undefined;
    dismissResult();
  }

  function choose(army: Army, formation: Formation) {
    toReady();
    formations.chosen[army].value = formation;
    choiceCount.value++;
  }

  function start() {
    problem.value = undefined;
    startSolo({ game, options: formations.options.value });
  }

  dialog.onChange((files) => {
    const file = files?.[0];
    if (!file) return;
    toReady();
    void attempt(() => recording.open(file));
  });
  watch(running, recording.close);
  // Stop the battle on leaving, or its seat would keep the user out of other games until it ended.
  onUnmounted(() => running.value && stopMatch());

  return {
    screen,
    frame,
    finished,
    aborted,
    busy,
    chosen: formations.chosen,
    playback: recording.shown,
    problem: computed(() => problem.value ?? playState.problem),
    canStart: computed(() => playState.connection === "open" && !playState.starting && !busy.value),
    choose,
    start,
    stopPlayback: recording.close,
    toReady,
    load: () => dialog.open(),
    save: () => attempt(async () => finished.value && saveRecording(finished.value)),
  };
}
