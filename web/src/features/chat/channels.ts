/** Reads and posts to the chat of a room or a match. */
import { api, unwrap } from "@/shared/api/client";
import type { Schemas } from "@/shared/api/types";

export interface Channel {
  /** The channel's name on the events socket. */
  name: string;
  read(): Promise<Schemas["ChatLog"]>;
  post(body: Schemas["Saying"]): Promise<Schemas["ChatLog"]>;
}

export function roomChannel(code: string): Channel {
  const params = { path: { code } };
  return {
    name: `room:${code}`,
    read: () => unwrap(api.GET("/api/v1/rooms/{code}/chat", { params })),
    post: (body) => unwrap(api.POST("/api/v1/rooms/{code}/chat", { params, body })),
  };
}

export function matchChannel(id: number, among: "players" | "spectators"): Channel {
  const params = { path: { match_id: id } };
  const path = among === "players" ? "/api/v1/matches/{match_id}/chat" : "/api/v1/matches/{match_id}/stands";
  return {
    name: `${among === "players" ? "match" : "stands"}:${id}`,
    read: () => unwrap(api.GET(path, { params })),
    post: (body) => unwrap(api.POST(path, { params, body })),
  };
}
