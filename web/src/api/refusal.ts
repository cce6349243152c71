import { inBothLanguages, type MessageKey } from "@/i18n";
import type { Problem } from "./types";

export class Refusal extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message);
  }
}

/** A refusal made here, in the server's shape, so that both are shown alike. */
export function refusal(key: MessageKey, facts: Record<string, unknown> = {}): Refusal {
  const { en, zh } = inBothLanguages(key, facts);
  return new Refusal({ code: key, message: en, message_zh: zh, field: null });
}

export function problemOf(error: unknown): Problem {
  if (error instanceof Refusal) return error.problem;
  console.error(error);
  return refusal("state.unexpected").problem;
}
