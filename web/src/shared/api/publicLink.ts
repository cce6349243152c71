/** Links that work on other machines, also when this page was opened on the server itself. */
import { api, unwrap } from "./client";

const LOOPBACK = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** Whether the text is just a link to this site, at an address that only this machine can open. */
export function isLoopbackLink(text: string): boolean {
  return LOOPBACK.test(location.hostname) && text.startsWith(`${location.origin}/`) && !/\s/.test(text);
}

/** Return the origin at which others reach the site. It is not cached, since a laptop moves between networks. */
export async function publicOrigin(): Promise<string> {
  const answer = await unwrap(api.GET("/api/v1/public-url")).catch(() => undefined);
  return answer?.url ?? location.origin;
}
