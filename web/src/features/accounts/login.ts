import { api, unwrap } from "@/shared/api/client";
import { session, user } from "@/shared/session";

/** A failure changes nothing here: only a 401 ends the login, and the client sees to that. */
export async function refreshLogin() {
  const [token, name] = [session.value?.token, user.value?.username];
  if (!token) return;
  const fresh = await unwrap(api.POST("/api/v1/auth/refresh")).catch(() => undefined);
  // The answer may be older than a rename.
  if (fresh && session.value?.token === token && user.value?.username === name) session.value = fresh;
}

/** Forgets the token first, so that a shared computer is safe even when the server is out of reach. */
export async function logOut() {
  const headers = { Authorization: `Bearer ${session.value?.token}` };
  session.value = null;
  await api.POST("/api/v1/auth/logout", { headers, keepalive: true }).catch(() => undefined);
}
