/** The state of a replay's analysis: the engine's findings, and the position that the board shows. */
import { useQuery } from "@tanstack/vue-query";
import { computed, proxyRefs, shallowRef, useId, watch } from "vue";
import type { Playback } from "@/features/replay/playback";
import { same, type Action, type GameAnalysis, type Inputs } from "@/games/analysis";
import type { GameClient } from "@/games/interface";
import { describeFault, type Participant } from "@/games/participants";
import type { Json, Schemas } from "@/shared/api/types";
import { positionOf, useEngine, type AnalysedStep, type Choice, type Frame } from "./engine";
import { keepEngines } from "./offline";
import { preferences } from "./preferences";
import { describeMistake } from "./verdict";

/** A move of the match, with the engine's judgement. */
export interface JudgedMove {
  step: number;
  seat: number;
  choice: Choice;
}

/** What replaces the match on the board: a line of the engine's, or a game against it. */
export type Variation =
  { kind: "line"; move: JudgedMove; rating: "played" | "best" } | { kind: "play"; inputs: Inputs; seat: number };

/** A position on the board. */
export interface Shown {
  /** The steps that lead to it from the start of the match. */
  inputs: Inputs;
  view: Json;
  /** It is missing until the engine has loaded. */
  frame?: Frame;
  /** The step that follows in the match or the line. */
  next?: readonly Action[];
  /** Whether the position will stay for a while, so that its moves are worth rating. */
  resting: boolean;
  glideMs: number;
  /** Stop the playback that is passing through it. */
  pause?(): void;
  /** Present while the user plays on. */
  player?: { seat: number; acting: boolean; pending: Action; act(action: Action): void };
}

export type Review = ReturnType<typeof useReview>;

export function useReview(
  replay: Schemas["Replay"],
  client: GameClient & { analysis: GameAnalysis },
  playback: Playback,
  participants: () => Participant[],
) {
  const match = positionOf(replay, client.analysis);
  // Two workers, so that what the user asks for never waits for the analysis of the whole match.
  const [engine, background] = [useEngine(replay.record.game), useEngine(replay.record.game)];
  const enabled = computed(() => preferences.value.enabled);
  const id = useId();
  keepEngines();

  /** The steps rated so far, by the index of the frame before each. */
  const progress = shallowRef<(AnalysedStep | undefined)[]>([]);
  // `enabled` is in the key, so that switching the analysis off stops its search.
  const { state: analysis } = useQuery({
    queryKey: ["analysis", id, enabled],
    queryFn: ({ signal }) => {
      progress.value = Array.from(match.inputs, () => undefined);
      return background.analyse(
        match,
        signal,
        (rated) => (progress.value = progress.value.with(rated.step - 1, rated)),
      );
    },
    enabled,
    staleTime: Infinity,
  });
  const { state: frames } = useQuery({
    queryKey: ["analysis", id, "frames"],
    queryFn: ({ signal }) => engine.frames(match, signal),
    enabled,
    staleTime: Infinity,
  });

  const steps = computed(() => analysis.data?.steps ?? progress.value);
  const moves = computed(() =>
    steps.value.flatMap(
      (rated) => rated?.seats.flatMap((choice, seat) => (choice ? { step: rated.step, seat, choice } : [])) ?? [],
    ),
  );
  const decisive = computed(() => {
    const found = analysis.data?.decisive;
    return moves.value.find(({ step, seat }) => step === found?.step && seat === found.seat);
  });
  const mistakes = computed(() => moves.value.filter((move) => move.choice.mistake || move === decisive.value));

  function describe({ step, seat, choice }: JudgedMove) {
    const { name, fault } = participants()[seat] ?? {};
    return describeMistake({ game: client.analysis, step, choice, name, fault: describeFault(fault) });
  }

  const pause = () => playback.seek(playback.step);
  const variation = shallowRef<Variation>();
  /** The variation's position, which its panel sets. */
  const varied = shallowRef<Shown>();
  const shown = computed<Shown>(
    () =>
      varied.value ?? {
        inputs: match.inputs.slice(0, playback.step),
        view: replay.frames[playback.step] ?? {},
        frame: frames.data?.[playback.step],
        next: match.inputs[playback.step],
        resting: !playback.playing,
        pause,
        glideMs: playback.stepMs,
      },
  );

  /** By seat, the match's next moves, if the position on the board is one of the match's own. */
  const choices = computed(() => {
    const { inputs } = shown.value;
    return same(inputs, match.inputs.slice(0, inputs.length)) ? steps.value[inputs.length]?.seats : undefined;
  });

  /** Show a variation, or with none the match again. */
  function open(chosen?: Variation) {
    pause();
    if (!chosen) varied.value = undefined;
    variation.value = chosen;
  }
  // Another tab may switch the analysis off.
  watch(enabled, () => variation.value && open());

  // The replay, the client and the engine's answers must not become deeply reactive, which `reactive` would do.
  return proxyRefs({
    id,
    replay,
    client,
    engine,
    match,
    enabled,
    names: computed(() => participants().map(({ name }) => name)),
    steps,
    finished: computed(() => !!analysis.data),
    error: computed(() => analysis.error ?? frames.error),
    retry: () => [analysis, frames].forEach((query) => query.error && query.refetch()),
    decisive,
    mistakes,
    describe,
    variation,
    open,
    shown,
    choices,
    show: (position: Shown) => (varied.value = position),
  });
}

/** List the lines that a move has to show. A timeout or a resignation has none of its own. */
export function linesOf({ choice }: JudgedMove) {
  return (["played", "best"] as const).filter((name) => {
    const { action, line } = choice[name];
    return line.length > 0 && action !== "resign" && (name === "best" || action !== null);
  });
}
