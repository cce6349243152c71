/** The typed HTTP client. It sends the token, and ends the login on a 401. */
import createClient from "openapi-fetch";
import { expire, session } from "@/shared/session";
import { ApiError, clientError } from "./errors";
import { watchedFetch } from "./liveness";
import type { paths } from "./schema";
import type { Schemas } from "./types";

const BEARER = "Bearer ";

export const api = createClient<paths>({ fetch: watchedFetch });

api.use({
  onRequest({ request }) {
    if (session.value) request.headers.set("Authorization", BEARER + session.value.token);
  },
  onResponse({ request, response }) {
    const sent = request.headers.get("Authorization");
    if (response.status === 401 && sent) expire(sent.slice(BEARER.length));
  },
});

/** Make a file a request's whole body. Its size is checked here: the server would hang up before it could say why. */
export function fileBody(file: File, maxMegabytes: number) {
  if (file.size > maxMegabytes * 2 ** 20) throw clientError("state.tooLarge", { limit: `${maxMegabytes} MB` });
  return { body: file, bodySerializer: () => file, headers: { "Content-Type": "application/octet-stream" } };
}

/** Return the body of a successful call, and throw anything else as an ApiError. */
export async function unwrap<Body>(
  call: Promise<{ data?: Body; error?: Schemas["ErrorReply"]; response: Response }>,
): Promise<Body> {
  const outcome = await call.catch((error) => {
    if (error?.name === "AbortError") throw clientError("state.cancelled");
  });
  if (outcome?.response.ok) return outcome.data as Body;
  // A proxy's error page is not in the API's shape, and counts as an unreachable server.
  throw outcome?.error?.error?.code ? new ApiError(outcome.error.error) : clientError("state.unreachable");
}
