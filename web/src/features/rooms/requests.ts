/** The API calls about rooms. */
import { api, unwrap } from "@/shared/api/client";
import { ApiError } from "@/shared/api/errors";
import type { Schemas } from "@/shared/api/types";

const ROOM = "/api/v1/rooms/{code}";
const SEAT = "/api/v1/rooms/{code}/seats/{seat}";
const REMATCH = "/api/v1/matches/{match_id}/rematch";

export const createRoom = (body: Schemas["NewRoom"]) => unwrap(api.POST("/api/v1/rooms", { body }));

export const fetchMyRooms = () => unwrap(api.GET("/api/v1/rooms"));

export const fetchRoom = (code: string) => unwrap(api.GET(ROOM, { params: { path: { code } } }));

export const arrangeRoom = (code: string, body: Schemas["RoomSettings"]) =>
  unwrap(api.PUT(ROOM, { params: { path: { code } }, body }));

export const closeRoom = (code: string) => unwrap(api.DELETE(ROOM, { params: { path: { code } } }));

/** Close a room, unless another tab has closed it already. */
export const closeRoomIfOpen = (code: string) =>
  closeRoom(code).catch((error: unknown) => {
    if (!(error instanceof ApiError && error.problem.code === "no_such_room")) throw error;
  });

export const letBack = (code: string, user_id: number) =>
  unwrap(api.DELETE("/api/v1/rooms/{code}/kicked/{user_id}", { params: { path: { code, user_id } } }));

export const fillSeat = (code: string, seat: number, body: Schemas["Sitter"]) =>
  unwrap(api.PUT(SEAT, { params: { path: { code, seat } }, body }));

export const vacateSeat = (code: string, seat: number) =>
  unwrap(api.DELETE(SEAT, { params: { path: { code, seat } } }));

/** Mark the user ready or not. `version` is that of the room as the user saw it. */
export const setReady = (code: string, ready: boolean, version?: number) =>
  unwrap(api.PUT("/api/v1/rooms/{code}/ready", { params: { path: { code } }, body: { ready, version } }));

export const fetchOwnMatch = (code: string) =>
  unwrap(api.GET("/api/v1/rooms/{code}/my-match", { params: { path: { code } } }));

export const fetchRematch = (match_id: number) => unwrap(api.GET(REMATCH, { params: { path: { match_id } } }));

export const askRematch = (match_id: number) => unwrap(api.POST(REMATCH, { params: { path: { match_id } } }));

// These two are also sent from a page that is closing, which `keepalive` lets them outlast.
export const withdrawRematch = (match_id: number) =>
  unwrap(api.DELETE(REMATCH, { params: { path: { match_id } }, keepalive: true }));

export const declineRematch = (match_id: number) =>
  unwrap(api.POST(`${REMATCH}/decline`, { params: { path: { match_id } }, keepalive: true }));
