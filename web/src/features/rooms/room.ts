/** The state of one room. */
import { useQuery } from "@tanstack/vue-query";
import { whenever } from "@vueuse/core";
import { computed, reactive, shallowRef } from "vue";
import { roomChannel } from "@/features/chat/channels";
import { useAttempt } from "@/shared/api/attempt";
import { hasCode, problemOf } from "@/shared/api/errors";
import { invalidate, queryClient } from "@/shared/api/query";
import type { Problem, Schemas } from "@/shared/api/types";
import { useChannel } from "@/shared/live/channels";
import { userId } from "@/shared/session";
import { fetchRoom } from "./requests";

export type Room = Schemas["Room"];
export type RoomState = ReturnType<typeof useRoom>;

export const seatsWhere = (room: Room, wanted: (seat: Schemas["RoomSeat"] | null) => unknown) =>
  room.seats.flatMap((seat, number) => (wanted(seat) ? [number] : []));

/** The users who are ready, or those who are not. One with several seats is there once for each. */
export const usersWho = (room: Room, ready: boolean) =>
  room.seats.flatMap((seat) => (seat?.user && seat.ready === ready ? [seat.user] : []));

export const namesOf = (users: Schemas["User"][]) => [...new Set(users.map((user) => user.username))].join(", ");

/** Keep a room up to date, and tell what the user's part in it is. */
export function useRoom(first: Room) {
  const queryKey = ["room", first.code];
  const { state } = useQuery({
    queryKey,
    queryFn: () => fetchRoom(first.code),
    initialData: first,
    staleTime: Infinity,
    // Responses may overtake each other, so the higher version wins.
    structuralSharing: (known, latest) =>
      known && (known as Room).version > (latest as Room).version ? known : latest,
  });
  const room = computed(() => state.data ?? first);
  /** Take in the room from the response to a change. */
  const update = (latest: Room) => void queryClient.setQueryData(queryKey, latest);
  const refresh = () => invalidate(queryKey);
  update(first);
  useChannel(() => roomChannel(first.code).name, queryKey);

  const gone = shallowRef<Problem>();
  whenever(
    () => hasCode(state.error, "no_such_room"),
    () => (gone.value = problemOf(state.error)),
  );

  const { busy, problem, attempt } = useAttempt();
  const mine = computed(() => seatsWhere(room.value, (seat) => seat?.user && seat.user.id === userId.value));
  return reactive({
    room,
    gone,
    update,
    refresh,
    busy,
    problem,
    attempt,
    change: (request: () => Promise<Room>) => attempt(async () => update(await request())),
    /** The user's seats, their bots' included. */
    mine,
    byHand: computed(() => mine.value.find((seat) => !room.value.seats[seat]?.bot)),
    /** Whether the user's remote bot has a seat. It gets ready and plays by itself. */
    remote: computed(() => mine.value.some((seat) => room.value.seats[seat]?.remote)),
    kicked: computed(() => room.value.kicked.some(({ id }) => id === userId.value)),
    hosting: computed(() => room.value.host.id === userId.value),
  });
}
