import { api, reply } from "@/api/client";
import { Refusal } from "@/api/refusal";
import type { Schemas } from "@/api/types";

const ROOM = "/api/v1/rooms/{code}";
const SEAT = "/api/v1/rooms/{code}/seats/{seat}";

export const createRoom = (body: Schemas["NewRoom"]) => reply(api.POST("/api/v1/rooms", { body }));

export const fetchMyRooms = () => reply(api.GET("/api/v1/rooms"));

export const fetchRoom = (code: string) => reply(api.GET(ROOM, { params: { path: { code } } }));

export const arrangeRoom = (code: string, body: Schemas["RoomSettings"]) =>
  reply(api.PUT(ROOM, { params: { path: { code } }, body }));

export const closeRoom = (code: string) => reply(api.DELETE(ROOM, { params: { path: { code } } }));

/** Another tab may have closed it already. */
export const closeRoomIfOpen = (code: string) =>
  closeRoom(code).catch((error: unknown) => {
    if (!(error instanceof Refusal && error.problem.code === "no_such_room")) throw error;
  });

export const letBack = (code: string, user_id: number) =>
  reply(api.DELETE("/api/v1/rooms/{code}/kicked/{user_id}", { params: { path: { code, user_id } } }));

export const fillSeat = (code: string, seat: number, body: Schemas["Sitter"]) =>
  reply(api.PUT(SEAT, { params: { path: { code, seat } }, body }));

export const vacateSeat = (code: string, seat: number) => reply(api.DELETE(SEAT, { params: { path: { code, seat } } }));

/** `version` is that of the room as the user saw it. */
export const setReady = (code: string, ready: boolean, version?: number) =>
  reply(api.PUT("/api/v1/rooms/{code}/ready", { params: { path: { code } }, body: { ready, version } }));

export const askRematch = (match_id: number) =>
  reply(api.POST("/api/v1/matches/{match_id}/rematch", { params: { path: { match_id } } }));
