/** Errors from the API, and the client's own in the same shape. */
import { CancelledError } from "@tanstack/vue-query";
import { inBothLanguages, type MessageKey } from "@/shared/i18n";
import type { Problem } from "./types";

/** An error that carries a `Problem`, which has a code and a message in both languages. */
export class ApiError extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message);
  }
}

/** Make an error in the server's shape, so that the client's errors and the server's are shown alike. */
export function clientError(key: MessageKey, params: Record<string, unknown> = {}): ApiError {
  const { en, zh } = inBothLanguages(key, params);
  return new ApiError({ code: key, message: en, message_zh: zh, field: null });
}

/** Return the problem to show for any error. An unexpected one is also logged. */
export function problemOf(error: unknown): Problem {
  if (error instanceof ApiError) return error.problem;
  if (error instanceof CancelledError) return clientError("state.cancelled").problem;
  console.error(error);
  return clientError("state.unexpected").problem;
}

/** Whether asking again would give the same error. */
export const isFinal = ({ code }: Problem) =>
  /^(no_such_|state\.noSuchGame|not_in_league|match_void|bad_record|invalid)/.test(code);

export const hasCode = (error: unknown, code: string) => error instanceof ApiError && error.problem.code === code;

/** Whether the user cancelled the request, which is no failure. */
export const isCancelled = (error: unknown) => error instanceof CancelledError || hasCode(error, "state.cancelled");
