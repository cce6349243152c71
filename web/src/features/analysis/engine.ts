/** Calls to a game's engine, which runs in a Web Worker. docs/engines.md describes the requests and the answers. */
import { onScopeDispose } from "vue";
import type { Action, GameAnalysis, Inputs, Mistake, RatedMove, Rating } from "@/games/analysis";
import { clientError } from "@/shared/api/errors";
import { watchedFetch } from "@/shared/api/liveness";
import type { Json, Schemas } from "@/shared/api/types";
import { engineUrl } from "./engineFiles";

/** A position as the engine reads it, and the steps that are played from it first. */
export interface Position {
  start: number[];
  inputs: Inputs;
}

export interface Frame {
  view: Json;
  overlay: Json;
  /** The seats that move next. */
  acting: number[];
  /** Each seat's place, once the match has ended. */
  places: number[] | null;
}

/** A seat's move on one step, beside its best move. */
export interface Choice {
  mistake: Mistake | null;
  played: Rating;
  best: Rating;
}

export interface AnalysedStep {
  /** Counted from 1. The position before it is frame `step - 1`. */
  step: number;
  /** Seat 0's chance before the step. */
  chance: number;
  /** The seat that is proven to win from before the step, whatever the other does. */
  winner: number | null;
  seats: (Choice | null)[];
}

export interface Analysis {
  steps: AnalysedStep[];
  /** Null for a draw, or when no move is to blame. */
  decisive: { step: number; seat: number; played: Action; better: Action } | null;
}

/** This browser has no WebAssembly, or lacks a part of it that the engines use, such as SIMD. */
export class UnsupportedBrowserError extends Error {}

type Message = { progress: AnalysedStep } | { answer: unknown } | { error: string };
const REQUESTS = { move: 0, frames: 1, ratings: 2, analysis: 3 };

/** Return the position of a replay after `steps` steps, or else at its end. */
export function positionOf({ scene, frames, record }: Schemas["Replay"], game: GameAnalysis, steps?: number): Position {
  return { start: game.encode(scene, frames[0] ?? {}, 0), inputs: record.inputs.slice(0, steps) as Inputs };
}

function wordsOf(action: Action) {
  if (action === null || action === "resign") return [action ? -2 : -1, 0];
  return typeof action === "number" ? [action, 0] : action;
}

const modules = new Map<string, WebAssembly.Module>();

async function compile(game: string) {
  if (!window.WebAssembly) throw new UnsupportedBrowserError();
  const file = engineUrl(game);
  if (!file) throw new Error(`${game} has no engine`);
  const response = await watchedFetch(new Request(file)).catch(() => undefined);
  if (!response?.ok) throw clientError("state.unreachable");
  const module = await WebAssembly.compileStreaming(response).catch((error) => {
    throw error instanceof WebAssembly.CompileError ? new UnsupportedBrowserError() : error;
  });
  modules.set(game, module);
  return module;
}

/**
 * One worker, which starts with the first call and answers calls in order.
 * A call rejects once its signal is aborted or the engine is closed, and its search stops.
 */
export class Engine {
  private worker?: Worker;
  private lastCall: Promise<unknown> = Promise.resolve();
  private readonly closing = new AbortController();

  constructor(private readonly game: string) {}

  /** Return the champion's action. */
  move(position: Position, seat: number, signal?: AbortSignal) {
    return this.ask<Action>("move", position, seat, signal);
  }

  /** Return the frame of `position.start`, and of the position after each step. */
  frames(position: Position, signal?: AbortSignal) {
    return this.ask<Frame[]>("frames", position, 0, signal);
  }

  /** Return what a seat's moves are worth, best first. Every move that is left out is at least a mistake. */
  ratings(position: Position, seat: number, signal?: AbortSignal) {
    return this.ask<RatedMove[]>("ratings", position, seat, signal);
  }

  /** Analyse a finished match. `onStep` gets the last step first, and may get a step again, rated deeper. */
  analyse(match: Position, signal?: AbortSignal, onStep?: (step: AnalysedStep) => void) {
    return this.ask<Analysis>("analysis", match, 0, signal, onStep);
  }

  close() {
    this.closing.abort();
    this.stopWorker();
  }

  private ask<Answer>(
    request: keyof typeof REQUESTS,
    { start, inputs }: Position,
    seat: number,
    signal?: AbortSignal,
    onStep?: (step: AnalysedStep) => void,
  ) {
    const words = [REQUESTS[request], seat, ...start, inputs.length, ...inputs.flat().flatMap(wordsOf)];
    const call = this.lastCall.then(() => this.run(words, [this.closing.signal, ...(signal ? [signal] : [])], onStep));
    this.lastCall = call.catch(() => undefined);
    return call as Promise<Answer>;
  }

  private async run(words: number[], signals: AbortSignal[], onStep?: (step: AnalysedStep) => void) {
    const module = modules.get(this.game) ?? (await compile(this.game));
    for (const signal of signals) signal.throwIfAborted();
    const worker = (this.worker ??= new Worker(new URL("./engine.worker.ts", import.meta.url)));
    const listening = new AbortController();
    return new Promise((resolve, reject) => {
      const stop = (reason: unknown) => {
        this.stopWorker();
        reject(reason);
      };
      for (const signal of signals) {
        signal.addEventListener("abort", () => stop(signal.reason), { signal: listening.signal });
      }
      // An event with no message means that the worker's script could not be fetched.
      worker.onerror = ({ message }) => stop(message ? new Error(message) : clientError("state.unreachable"));
      worker.onmessage = ({ data }: MessageEvent<Message>) => {
        if ("progress" in data) onStep?.(data.progress);
        else if ("error" in data) reject(new Error(`The engine refused a request: ${data.error}`));
        else resolve(data.answer);
      };
      worker.postMessage({ module, words });
    }).finally(() => listening.abort());
  }

  private stopWorker() {
    this.worker?.terminate();
    this.worker = undefined;
  }
}

/** Make an engine that closes with the calling component. */
export function useEngine(game: string) {
  const engine = new Engine(game);
  onScopeDispose(() => engine.close());
  return engine;
}
