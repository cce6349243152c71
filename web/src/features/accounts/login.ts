/** Renews and ends the login. */
import { api, unwrap } from "@/shared/api/client";
import type { Schemas } from "@/shared/api/types";
import { session, user } from "@/shared/session";

export const looksSame = (one?: Schemas["User"], other?: Schemas["User"]) =>
  one?.username === other?.username && one?.avatar === other?.avatar;

/** Renew the token and the stored user. A failure changes nothing: only a 401 ends the login, in api/client.ts. */
export async function refreshLogin() {
  const [token, before] = [session.value?.token, user.value];
  if (!token) return;
  const fresh = await unwrap(api.POST("/api/v1/auth/refresh")).catch(() => undefined);
  // The response is dropped if the login, the name or the avatar has changed meanwhile.
  if (fresh && session.value?.token === token && looksSame(user.value, before)) session.value = fresh;
}

/** Log out. The token is forgotten first, so a shared computer is safe even when the server is unreachable. */
export async function logOut() {
  const headers = { Authorization: `Bearer ${session.value?.token}` };
  session.value = null;
  await api.POST("/api/v1/auth/logout", { headers, keepalive: true }).catch(() => undefined);
}

/** Take on a new login, and end the one that this browser had. */
export function replaceLogin(fresh: Schemas["Session"]) {
  const earlier = session.value;
  session.value = fresh;
  if (!earlier || earlier.user.id === fresh.user.id) return;
  // Not through `api`, which would send the new token.
  const headers = { Authorization: `Bearer ${earlier.token}` };
  fetch("/api/v1/auth/logout", { method: "POST", headers, keepalive: true }).catch(() => undefined);
}
