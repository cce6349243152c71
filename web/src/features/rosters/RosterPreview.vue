<script setup lang="ts">
/** Shows what importing a roster would do, takes the teacher's choices, and imports it. */
import { computed, reactive, ref } from "vue";
import { useAttempt } from "@/shared/api/attempt";
import { api, unwrap } from "@/shared/api/client";
import type { Schemas } from "@/shared/api/types";
import { t } from "@/shared/i18n";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import { msg } from "./messages";
import PersonRow from "./PersonRow.vue";
import { describe, ofGroup } from "./roster";

type Row = Schemas["PreviewRow"];
/** In the order in which they are shown: what needs a look comes first. */
const TONES = { undecided: "warn", changed: "warn", left: "", new: "good", unchanged: "" };
const ACTIONS = Object.keys(TONES) as Row["action"][];

const { groupId, preview } = defineProps<{ groupId: number; preview: Schemas["RosterPreview"] }>();
const emit = defineEmits<{ imported: [outcome: Schemas["ImportOutcome"]]; cancel: [] }>();
const { busy, problem, attempt } = useAttempt();
const choices = reactive<Record<number, number | "new" | undefined>>({});
/** The rows whose menu lists every member. All rows at once would be too much for a large class. */
const opened = reactive(new Set<number>());
const removed = ref<number[]>([]);

const sections = computed(() =>
  ACTIONS.map((action) => ({ action, rows: preview.people.filter((row) => row.action === action) })).filter(
    ({ rows }) => rows.length,
  ),
);
const undecided = computed(() => preview.people.filter(({ action, row }) => action === "undecided" && !choices[row]));
const chosen = computed(() => new Set(Object.values(choices)));
const unlisted = computed(() => {
  const pending = new Set(undecided.value.flatMap(({ candidates }) => candidates));
  return preview.others.filter(({ user }) => !chosen.value.has(user.id) && !pending.has(user.id));
});
const others = computed(() => new Map(preview.others.map((other) => [other.user.id, other])));
const columns = computed(() =>
  Object.entries(preview.columns)
    .map(([field, heading]) => `${heading} → ${msg(`field.${field as "name"}`)}`)
    .join(" · "),
);

const hasMenu = (row: Row) => row.candidates.length > 0 || row.action === "left" || opened.has(row.row);

const options = (row: Row) =>
  opened.has(row.row) ? preview.others : row.candidates.flatMap((id) => others.value.get(id) ?? []);

function defaultOption({ action, account }: Row) {
  if (action === "left") return msg("review.stayOut");
  return account?.user.username ?? msg(action === "new" ? "review.newAccount" : "review.choose");
}

function acceptSingleMatches() {
  const rows = undecided.value;
  const claimed = rows.flatMap(({ candidates }) => candidates);
  for (const { row, candidates } of rows) {
    const [only, second] = candidates;
    const shared = claimed.filter((id) => id === only).length > 1 || chosen.value.has(only);
    if (!second && !shared) choices[row] = only;
  }
}

async function submit() {
  const people = preview.people.map(({ row, name, student_id, email }) => ({
    row,
    name,
    student_id,
    email,
    choice: choices[row],
  }));
  const request = { params: ofGroup(groupId), body: { people, remove: removed.value } };
  emit("imported", await unwrap(api.POST("/api/v1/groups/{group_id}/roster", request)));
}
</script>

<template>
  <form class="stack" @submit.prevent="attempt(submit)">
    <p class="muted small">
      <strong v-if="preview.sheet">{{ preview.sheet }} ·</strong>
      {{ msg("review.columns", { columns }) }}
    </p>
    <div v-if="undecided.length" class="note warn row spread">
      <p>{{ msg("review.undecided") }}</p>
      <button type="button" class="link" @click="acceptSingleMatches">{{ msg("review.acceptAll") }}</button>
    </div>
    <details v-for="{ action, rows } in sections" :key="action" :open="action !== 'unchanged' || rows.some(hasMenu)">
      <summary>
        <span class="badge" :class="TONES[action]">{{ msg(`action.${action}`) }} {{ rows.length }}</span>
      </summary>
      <ul class="divided">
        <PersonRow v-for="row in rows" :key="row.row" :person="row" :before="row.account">
          <select
            v-if="hasMenu(row)"
            v-model="choices[row.row]"
            class="input small"
            :aria-label="msg('review.accountOf', { row: row.row })"
          >
            <option :value="undefined">{{ defaultOption(row) }}</option>
            <option v-for="other in options(row)" :key="other.user.id" :value="other.user.id">
              {{ describe(other) }}
            </option>
            <option v-if="action === 'undecided' || action === 'left'" value="new">
              {{ msg("review.newAccount") }}
            </option>
          </select>
          <template v-else>
            <span v-if="row.account" class="muted small">{{ row.account.user.username }}</span>
            <button
              v-if="unlisted.length && (action === 'new' || row.account?.resettable)"
              type="button"
              class="link muted small"
              @click="opened.add(row.row)"
            >
              {{ msg("review.alreadyMember") }}
            </button>
          </template>
        </PersonRow>
      </ul>
    </details>
    <details v-if="unlisted.length" open>
      <summary>{{ msg("review.unlisted", { count: unlisted.length }) }}</summary>
      <p class="muted small">{{ msg("review.unlistedHint") }}</p>
      <ul>
        <li v-for="other in unlisted" :key="other.user.id">
          <label class="tick small">
            <input v-model="removed" type="checkbox" :value="other.user.id" />
            {{ describe(other) }}
          </label>
        </li>
      </ul>
    </details>
    <details v-if="preview.skipped.length" :open="preview.skipped.length <= 5">
      <summary>{{ msg("review.skipped", { count: preview.skipped.length }) }}</summary>
      <ul class="muted small">
        <li v-for="{ row, text } in preview.skipped" :key="row">{{ msg("review.row", { row }) }} · {{ text }}</li>
      </ul>
    </details>
    <ProblemNote :problem />
    <div class="row even">
      <button type="button" class="button" @click="emit('cancel')">{{ t("state.cancel") }}</button>
      <button class="button primary" :disabled="busy || undecided.length > 0">
        {{ msg(busy ? "review.importing" : "review.import") }}
      </button>
    </div>
  </form>
</template>

<style scoped>
ul {
  max-height: 60vh;
  overflow-y: auto;
}
.tick {
  display: flex;
  align-items: center;
  gap: 8px;
  padding-block: 6px;
  overflow-wrap: anywhere;
}
</style>
