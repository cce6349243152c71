import { api, reply } from "@/api/client";
import { session } from "./session";

/** A failure changes nothing here: only a 401 ends the login, and the client sees to that. */
export async function refreshLogin() {
  const token = session.value?.token;
  if (!token) return;
  const fresh = await reply(api.POST("/api/v1/auth/refresh")).catch(() => undefined);
  if (fresh && session.value?.token === token) session.value = fresh;
}

/** Forgets the token first, so that a shared computer is safe even when the server is out of reach. */
export async function logOut() {
  const headers = { Authorization: `Bearer ${session.value?.token}` };
  session.value = null;
  await api.POST("/api/v1/auth/logout", { headers, keepalive: true }).catch(() => undefined);
}
