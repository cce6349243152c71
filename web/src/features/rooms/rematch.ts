/** The offers of a rematch after one match. */
import { useQuery } from "@tanstack/vue-query";
import { useEventListener } from "@vueuse/core";
import { computed, onUnmounted, reactive } from "vue";
import { useRouter } from "vue-router";
import { matchChannel, roomChannel } from "@/features/chat/channels";
import { roomPath } from "@/features/play/paths";
import { invalidate, queryClient } from "@/shared/api/query";
import { useChannel } from "@/shared/live/channels";
import { playState } from "@/shared/live/play";
import { userId } from "@/shared/session";
import { askRematch, declineRematch, fetchRematch, withdrawRematch } from "./requests";
import { usersWho } from "./room";

/** Follow who has offered a rematch. A user who leaves the result withdraws their offer, or declines the others'. */
export function useRematch(match: number, inRoom: boolean) {
  const { currentRoute } = useRouter();
  const queryKey = ["rematch", match];
  const { state } = useQuery({ queryKey, queryFn: () => fetchRematch(match) });
  const room = computed(() => state.data?.room ?? undefined);
  // The match's chat tells of the first offer, which makes the room, and the room tells of the rest.
  const players = matchChannel(match, "players").name;
  useChannel(() => players, queryKey);
  useChannel(() => (room.value ? roomChannel(room.value.code).name : players), queryKey);

  const senders = computed(() => (room.value ? usersWho(room.value, true) : []));
  const offered = computed(() => senders.value.some(({ id }) => id === userId.value));
  const others = computed(() => senders.value.filter(({ id }) => id !== userId.value));

  let left = false;
  async function offer() {
    const latest = await askRematch(match);
    if (left && !goesOnIn(latest.code)) return withdrawRematch(match);
    queryClient.setQueryData(queryKey, { room: latest, possible: true });
  }
  const thenRefetch = (request: (match: number) => Promise<unknown>) => () =>
    request(match).finally(() => invalidate(queryKey));

  /** Whether the user is in that room's match or on its page, where they still see who is ready. */
  const goesOnIn = (code: string) => playState.match?.room === code || currentRoute.value.path === roomPath(code);
  function leave() {
    if (!room.value || !userId.value || goesOnIn(room.value.code)) return;
    // A failure needs no message: the server ends the offer of a user who is offline.
    if (offered.value) withdrawRematch(match).catch(() => undefined);
    else if (others.value.length && !inRoom) declineRematch(match).catch(() => undefined);
  }
  useEventListener("pagehide", leave);
  onUnmounted(() => {
    left = true;
    leave();
  });

  return reactive({
    room,
    possible: computed(() => state.data?.possible ?? true),
    offered,
    others,
    offer: thenRefetch(offer),
    withdraw: thenRefetch(withdrawRematch),
    decline: thenRefetch(declineRematch),
  });
}
