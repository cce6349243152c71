/** Renews and ends the login. */
import { api, unwrap } from "@/shared/api/client";
import type { Schemas } from "@/shared/api/types";
import { session, user } from "@/shared/session";

/** Renew the token and the stored user. A failure changes nothing: only a 401 ends the login, in api/client.ts. */
export async function refreshLogin() {
  const [token, name] = [session.value?.token, user.value?.username];
  if (!token) return;
  const fresh = await unwrap(api.POST("/api/v1/auth/refresh")).catch(() => undefined);
  // The response is dropped if the login or the name has changed meanwhile.
  if (fresh && session.value?.token === token && user.value?.username === name) session.value = fresh;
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
