<script setup lang="ts">
/** The queues, the bot runners and the disk, refreshed every few seconds. */
import { useQuery } from "@tanstack/vue-query";
import { api, unwrap } from "@/shared/api/client";
import { problemOf } from "@/shared/api/errors";
import { dateAndTime } from "@/shared/i18n";
import LoadState from "@/shared/ui/LoadState.vue";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import { msg } from "./messages";

const KINDS = [
  "tournament",
  "duel",
  "league",
  "save",
  "trial",
  "test_run",
  "replay",
  "redaction",
  "roster",
  "similarity",
] as const;

const { state: status } = useQuery({
  queryKey: ["staffStatus"],
  queryFn: () => unwrap(api.GET("/api/v1/staff/status")),
  refetchInterval: 3000,
});

function kindText(kind: string) {
  const known = KINDS.find((each) => each === kind);
  return known ? msg(`kinds.${known}`) : kind.replaceAll("_", " ");
}

const size = (bytes: number) =>
  bytes < 2 ** 30 ? `${(bytes / 2 ** 20).toFixed(1)} MB` : `${(bytes / 2 ** 30).toFixed(1)} GB`;
</script>

<template>
  <LoadState v-slot="{ data: { not_ready, backends, batches, requests, runners, disk } }" :query="status">
    <ProblemNote v-if="status.error" :problem="problemOf(status.error)" />
    <p v-else-if="not_ready.length" class="note bad" role="alert">
      {{ msg("status.notReady", { parts: not_ready.join(", ") }) }}
    </p>
    <p v-else class="note good">{{ msg("status.ready", { backends }) }}</p>
    <section class="card stack">
      <h2>{{ msg("status.queue") }}</h2>
      <table class="table">
        <thead>
          <tr>
            <th>{{ msg("status.work") }}</th>
            <th class="number">{{ msg("status.running") }}</th>
            <th class="number">{{ msg("status.waiting") }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="queue in [...batches, ...requests]" :key="queue.kind">
            <td>
              {{ kindText(queue.kind) }}
              <p v-if="'waiting_since' in queue && queue.waiting_since" class="muted small">
                {{ msg("status.since", { time: dateAndTime(`${queue.waiting_since}`) }) }}
              </p>
            </td>
            <td class="number">{{ queue.running }}</td>
            <td class="number">{{ queue.waiting }}</td>
          </tr>
        </tbody>
      </table>
      <p class="muted small">{{ msg("status.units") }}</p>
    </section>
    <section class="card stack">
      <h2>{{ msg("status.runners") }}</h2>
      <div v-for="{ url, up, capacity, jobs } in runners" :key="url">
        <p class="row">
          <code>{{ url }}</code>
          <span class="badge" :class="up ? 'good' : 'bad'">{{ msg(up ? "status.up" : "status.down") }}</span>
        </p>
        <p v-if="up && capacity" class="muted small">{{ msg("status.capacity", { ...capacity, jobs }) }}</p>
      </div>
    </section>
    <section class="card stack">
      <h2>{{ msg("status.disk") }}</h2>
      <dl class="stats">
        <div>
          <dt>{{ msg("status.database", { name: disk.database }) }}</dt>
          <dd>{{ size(disk.database_bytes) }}</dd>
        </div>
        <div v-if="disk.free_bytes !== null && disk.total_bytes">
          <dt>{{ msg("status.free", { total: size(disk.total_bytes) }) }}</dt>
          <dd>{{ size(disk.free_bytes) }}</dd>
        </div>
      </dl>
      <p v-if="disk.free_bytes === null" class="muted small">{{ msg("status.freeUnknown") }}</p>
    </section>
  </LoadState>
</template>
