/** The state of one chat. */
import { useQuery } from "@tanstack/vue-query";
import { computed, reactive, ref, shallowRef, watch } from "vue";
import { participantOf } from "@/games/participants";
import { invalidate, queryClient } from "@/shared/api/query";
import type { Schemas } from "@/shared/api/types";
import { t } from "@/shared/i18n";
import { onBroadcast } from "@/shared/live/broadcasts";
import { useChannel } from "@/shared/live/channels";
import { playsByHand, type LiveMatch } from "@/shared/live/match";
import type { Channel } from "./channels";
import { msg } from "./messages";
import { muted } from "./muting";
import { outboxOf } from "./outbox";

const KEPT_NOTES = 30;

const newestId = (entries: { id: number }[]) => entries.at(-1)?.id ?? 0;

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
    notes.value = [...notes.value, { id: newestId(notes.value) + 1, text }].slice(-KEPT_NOTES);
  }

  watch(
    () => log.data?.notices ?? [],
    (notices, before = []) => {
      for (const { id, kind, user } of notices)
        if (id > newestId(before)) note(() => msg(`notice.${kind}`, { name: user?.username ?? t("player.deleted") }));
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
  const outbox = outboxOf(channel.name, async (text, key) => {
    const { lines } = await channel.post({ text, key });
    // The line shows at once, unless a later fetch has overtaken this response.
    queryClient.setQueryData<Schemas["ChatLog"]>(queryKey, (known) =>
      known && newestId(lines) > newestId(known.lines) ? { ...known, lines } : undefined,
    );
    void invalidate(queryKey);
  });
  function send() {
    void outbox.send(draft.value);
    draft.value = "";
  }
  /** Move a line that was not sent back to the box, in front of what is there. */
  function edit(id: number) {
    draft.value = [outbox.remove(id), draft.value].filter(Boolean).join(" ");
  }

  /** Whether the user is playing a match by hand, so that the focus must return to the game. */
  const playing = computed(() => {
    const match = currentMatch();
    return !!match && playsByHand(match) && !match.summary;
  });

  return reactive({ log, lines, notes, draft, outbox, playing, send, edit });
}
