/** The state of one chat. */
import { useQuery } from "@tanstack/vue-query";
import { computed, reactive, ref, shallowRef, watch } from "vue";
import { participantOf } from "@/games/participants";
import { useAttempt } from "@/shared/api/attempt";
import { invalidate } from "@/shared/api/query";
import { t } from "@/shared/i18n";
import { onBroadcast } from "@/shared/live/broadcasts";
import { useChannel } from "@/shared/live/channels";
import { playsByHand, type LiveMatch } from "@/shared/live/match";
import type { Channel } from "./channels";
import { msg } from "./messages";
import { muted } from "./muting";

const KEPT_NOTES = 30;

export type Conversation = ReturnType<typeof useConversation>;

/** Hold one chat's lines, notices and unsent text. The page owns it, so it outlasts a change of screen. */
export function useConversation(channel: Channel, currentMatch: () => LiveMatch | undefined) {
  const queryKey = ["chat", channel.name];
  const { state: log } = useQuery({ queryKey, queryFn: channel.read });
  useChannel(() => channel.name, queryKey);
  const lines = computed(() => log.data?.lines.filter((line) => !(line.user.id in muted.value)) ?? []);

  // Notes are in order of arrival, since their times come from two clocks. Each is translated when shown.
  const notes = shallowRef<{ id: number; text: () => string }[]>([]);
  function note(text: () => string) {
    notes.value = [...notes.value, { id: (notes.value.at(-1)?.id ?? 0) + 1, text }].slice(-KEPT_NOTES);
  }

  watch(
    () => log.data?.notices ?? [],
    (notices, before = []) => {
      for (const { id, kind, user } of notices)
        if (id > (before.at(-1)?.id ?? 0))
          note(() => msg(`notice.${kind}`, { name: user?.username ?? t("player.deleted") }));
    },
    { immediate: true },
  );
  onBroadcast(({ text }) => note(() => msg("notice.broadcast", { text })));
  watch([() => currentMatch()?.id, () => currentMatch()?.away], ([id, away = []], [idBefore, awayBefore = []]) => {
    const before = id === idBefore ? awayBefore : [];
    const match = currentMatch();
    if (!match || match.summary) return;
    for (const [seat, player] of match.players.entries()) {
      const gone = away.includes(seat);
      if (gone !== before.includes(seat))
        note(() => msg(gone ? "notice.away" : "notice.back", { name: participantOf(player).name }));
    }
  });

  const draft = ref("");
  const { busy, problem, attempt } = useAttempt();
  async function post() {
    const sent = draft.value;
    await channel.post(sent);
    // What was typed meanwhile is the start of the next line.
    if (draft.value.startsWith(sent)) draft.value = draft.value.slice(sent.length);
    void invalidate(queryKey);
  }
  const send = () => draft.value.trim() && attempt(post);

  /** Whether the user is playing a match by hand, so that the focus must return to the game. */
  const playing = computed(() => {
    const match = currentMatch();
    return !!match && playsByHand(match) && !match.summary;
  });

  return reactive({ log, lines, notes, draft, busy, problem, playing, send });
}
