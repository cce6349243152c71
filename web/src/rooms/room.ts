import { computed, reactive, shallowRef } from "vue";
import { userId } from "@/accounts/session";
import { problemOf } from "@/api/refusal";
import { useAttempt } from "@/api/requests";
import type { Problem, Schemas } from "@/api/types";
import { roomChannel } from "@/chat/channels";
import { useChannel } from "@/watching/channels";
import { fetchRoom } from "./requests";

export type Room = Schemas["Room"];
export type OpenRoom = ReturnType<typeof useRoom>;

export const seatsWhere = (room: Room, wanted: (seat: Schemas["RoomSeat"] | null) => unknown) =>
  room.seats.flatMap((seat, number) => (wanted(seat) ? [number] : []));

/** The users who are ready, or those who are not. One with several seats is there once for each. */
export const usersWho = (room: Room, ready: boolean) =>
  room.seats.flatMap((seat) => (seat?.user && seat.ready === ready ? [seat.user] : []));

export const namesOf = (users: Schemas["User"][]) => [...new Set(users.map((user) => user.username))].join(", ");

/** A room that is kept up to date, and the user's part in it. */
export function useRoom(first: Room) {
  const room = shallowRef(first);
  const gone = shallowRef<Problem>();

  /** Replies may overtake each other. */
  function learn(told: Room) {
    if (told.version >= room.value.version) room.value = told;
  }

  async function refresh() {
    try {
      learn(await fetchRoom(first.code));
    } catch (error) {
      const problem = problemOf(error);
      if (problem.code === "no_such_room") gone.value = problem;
    }
  }
  useChannel(() => roomChannel(first.code).name, refresh);

  const { busy, problem, attempt } = useAttempt();
  const mine = computed(() => seatsWhere(room.value, (seat) => seat?.user && seat.user.id === userId.value));
  return reactive({
    room,
    gone,
    learn,
    refresh,
    busy,
    problem,
    attempt,
    change: (request: () => Promise<Room>) => attempt(async () => learn(await request())),
    /** The user's seats, their bots' included. */
    mine,
    byHand: computed(() => mine.value.find((seat) => !room.value.seats[seat]?.bot)),
    kicked: computed(() => room.value.kicked.some(({ id }) => id === userId.value)),
    hosting: computed(() => room.value.host.id === userId.value),
  });
}
