import { inBothLanguages, type MessageKey } from "@/shared/i18n";
import type { Problem } from "./types";

export class ApiError extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message);
  }
}

/** A refusal made here, in the server's shape, so that both are shown alike. */
export function clientError(key: MessageKey, facts: Record<string, unknown> = {}): ApiError {
  const { en, zh } = inBothLanguages(key, facts);
  return new ApiError({ code: key, message: en, message_zh: zh, field: null });
}

export function problemOf(error: unknown): Problem {
  if (error instanceof ApiError) return error.problem;
  console.error(error);
  return clientError("state.unexpected").problem;
}

/** Whether asking again would give the same error. */
export const isFinal = ({ code }: Problem) =>
  /^(no_such_|state\.noSuchGame|not_in_league|match_void|bad_record|invalid)/.test(code);

export const hasCode = (error: unknown, code: string) => error instanceof ApiError && error.problem.code === code;
