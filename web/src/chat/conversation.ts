import { computed, reactive, ref, shallowRef, watch } from "vue";
import { useAttempt, useLoad } from "@/api/requests";
import { contenderOf } from "@/matches/contenders";
import { onBroadcast } from "@/notices/broadcast";
import { t } from "@/i18n";
import { playsByHand, type Sitting } from "@/play/sitting";
import { useChannel } from "@/watching/channels";
import type { Channel } from "./channels";
import { muted } from "./muting";
import { say } from "./words";

const KEPT_NOTES = 30;

export type Conversation = ReturnType<typeof useConversation>;

/** One chat, with its notices and what is being typed. It belongs to the page, so it outlasts a change of screen. */
export function useConversation(channel: Channel, sitting: () => Sitting | undefined) {
  const log = useLoad(channel.read);
  useChannel(() => channel.name, log.refresh);
  const lines = computed(() => log.data?.lines.filter((line) => !(line.user.id in muted.value)) ?? []);

  // In the order heard, since some have the server's time and some ours. Each is worded when shown.
  const notes = shallowRef<{ id: number; text: () => string }[]>([]);
  function note(text: () => string) {
    notes.value = [...notes.value, { id: (notes.value.at(-1)?.id ?? 0) + 1, text }].slice(-KEPT_NOTES);
  }

  watch(
    () => log.data?.notices ?? [],
    (notices, before) => {
      for (const { id, kind, user } of notices)
        if (id > (before.at(-1)?.id ?? 0))
          note(() => say(`notice.${kind}`, { name: user?.username ?? t("player.deleted") }));
    },
  );
  onBroadcast(({ text }) => note(() => say("notice.broadcast", { text })));
  watch([() => sitting()?.id, () => sitting()?.away], ([id, away = []], [idBefore, awayBefore = []]) => {
    const before = id === idBefore ? awayBefore : [];
    const match = sitting();
    if (!match || match.summary) return;
    for (const [seat, player] of match.players.entries()) {
      const gone = away.includes(seat);
      if (gone !== before.includes(seat))
        note(() => say(gone ? "notice.away" : "notice.back", { name: contenderOf(player).name }));
    }
  });

  const draft = ref("");
  const { busy, problem, attempt } = useAttempt();
  async function post() {
    const sent = draft.value;
    await channel.post(sent);
    // What was typed meanwhile is the start of the next line.
    if (draft.value.startsWith(sent)) draft.value = draft.value.slice(sent.length);
    void log.refresh();
  }
  const send = () => draft.value.trim() && attempt(post);

  /** Whether the user is playing a match by hand, and so needs the keys back. */
  const playing = computed(() => {
    const match = sitting();
    return !!match && playsByHand(match) && !match.summary;
  });

  return reactive({ log, lines, notes, draft, busy, problem, playing, send });
}
