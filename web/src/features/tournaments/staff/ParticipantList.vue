<script setup lang="ts">
/** For staff: who has and has not submitted, by their real names. A row unfolds to the entry and the rulings. */
import { useQuery } from "@tanstack/vue-query";
import { computed, watch } from "vue";
import { api, unwrap } from "@/shared/api/client";
import { invalidate } from "@/shared/api/query";
import type { Schemas } from "@/shared/api/types";
import { dateAndTime } from "@/shared/i18n";
import AppIcon from "@/shared/ui/AppIcon.vue";
import LoadState from "@/shared/ui/LoadState.vue";
import CheckBadge from "../entry/CheckBadge.vue";
import { msg as entryMsg } from "../entry/messages";
import { isUnsettled } from "../entry/submission";
import { useHistoryState } from "../historyState";
import SearchedList from "../SearchedList.vue";
import { duration } from "../time";
import { IDLE_POLL_MS, inTournament, type Tournament } from "../tournament";
import { msg } from "./messages";
import ParticipantDetails from "./ParticipantDetails.vue";

type Participant = Schemas["Participant"];

const FILTERS = {
  all: () => true,
  submitted: ({ entry }: Participant) => !!entry,
  missing: ({ entry }: Participant) => !entry,
  failed: ({ entry, replacement }: Participant) => [entry, replacement].some((each) => each?.check.status === "failed"),
};
const FILTER_NAMES = Object.keys(FILTERS) as (keyof typeof FILTERS)[];

const { tournament } = defineProps<{ tournament: Tournament }>();
const key = ["tournaments", tournament.id, "participants"];
const { state: participants } = useQuery({
  queryKey: key,
  queryFn: () => unwrap(api.GET("/api/v1/tournaments/{tournament_id}/participants", inTournament(tournament))),
  refetchInterval: ({ state: { data } }) =>
    (tournament.status !== "finished" || !!data?.some(isUnsettled)) && IDLE_POLL_MS,
  refetchOnWindowFocus: true,
});
watch(
  () => tournament.status,
  () => invalidate(key),
);

const chosenFilter = useHistoryState<keyof typeof FILTERS>("filter");
const filter = computed(() => chosenFilter.value ?? (tournament.top ? "submitted" : "all"));
const unfolded = useHistoryState<number>("participant");
const textOf = ({ real_name, student_id, user }: Participant) => [real_name, student_id, user.username].join(" ");
</script>

<template>
  <LoadState v-slot="{ data }" :query="participants">
    <div v-if="!tournament.top" class="row" role="group" :aria-label="msg('show')">
      <button
        v-for="name in FILTER_NAMES"
        :key="name"
        class="filter button small"
        :aria-pressed="name === filter"
        @click="chosenFilter = name"
      >
        {{ msg(`filter.${name}`, { total: data.filter(FILTERS[name]).length }) }}
      </button>
    </div>
    <SearchedList
      v-slot="{ shown }"
      :rows="data.filter(FILTERS[filter])"
      :text-of="textOf"
      :always="({ user }) => user.id === unfolded"
    >
      <ul class="card flush divided">
        <li v-for="person in shown" :key="person.user.id" class="person">
          <div class="summary has-stretched-link">
            <div class="who">
              <button
                class="link stretched-link"
                :aria-expanded="person.user.id === unfolded"
                @click="unfolded = person.user.id === unfolded ? undefined : person.user.id"
              >
                {{ person.real_name ?? person.user.username }}
              </button>
              <p class="muted small">
                {{ [person.student_id, person.real_name && person.user.username].filter(Boolean).join(" · ") }}
              </p>
            </div>
            <p class="state row">
              <span v-if="person.extension" class="badge">{{ msg("extended") }}</span>
              <template v-if="person.entry">
                <span v-if="person.entry.late_seconds" class="badge warn">
                  {{ entryMsg("late", { time: duration(person.entry.late_seconds, true) }) }}
                </span>
                <span v-if="person.replacement?.check.status === 'failed'" class="badge bad">
                  {{ msg("replacementFailed") }}
                </span>
                <time class="muted small wide-only" :datetime="person.entry.submitted_at">
                  {{ dateAndTime(person.entry.submitted_at) }}
                </time>
                <CheckBadge :submission="person.entry" />
              </template>
              <span v-else class="badge warn">{{ msg("missing") }}</span>
            </p>
            <AppIcon :name="person.user.id === unfolded ? 'up' : 'down'" />
          </div>
          <ParticipantDetails v-if="person.user.id === unfolded" class="details" :tournament :person />
        </li>
      </ul>
    </SearchedList>
  </LoadState>
</template>

<style scoped>
.filter {
  min-height: 36px;
  padding-inline: 12px;
}
.filter[aria-pressed="true"] {
  border-color: var(--accent);
  background: var(--accent-soft);
  box-shadow: 0 0 0 1px var(--accent);
}
.summary {
  display: grid;
  grid-template-columns: minmax(30%, 1fr) auto auto;
  align-items: center;
  gap: 8px;
  min-height: 52px;
  padding: 8px 14px;
}
.who,
.link {
  text-align: left;
  overflow-wrap: anywhere;
}
.state {
  justify-content: end;
  gap: 4px 8px;
}
.details {
  padding: 4px 14px 14px;
}
</style>
