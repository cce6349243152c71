<script setup lang="ts">
/** A submission's receipt, its check and its results against the baselines, for its entrant and for staff. */
import { ref } from "vue";
import { describeFault } from "@/games/participants";
import { t } from "@/shared/i18n";
import { lazyComponent } from "@/shared/ui/lazyComponent";
import { duration, zonedTime } from "../time";
import { replayLink, useLanguages, type Tournament } from "../tournament";
import BaselineResults from "./BaselineResults.vue";
import CheckBadge from "./CheckBadge.vue";
import { msg } from "./messages";
import type { Submission } from "./submission";

const FilesDialog = lazyComponent(() => import("./FilesDialog.vue"));

defineProps<{
  tournament: Tournament;
  submission: Submission;
  /** Whether it is the one that plays. */
  counts?: boolean;
}>();
const { labelOf } = useLanguages();
const reading = ref(false);
</script>

<template>
  <div class="submission stack">
    <div class="field">
      <p class="row">
        <strong>{{ t("player.version", submission) }}</strong>
        <span class="muted small">{{ labelOf(submission.language) }}</span>
        <span role="status"><CheckBadge :submission /></span>
      </p>
      <p class="small">
        {{ msg("submittedAt", { time: zonedTime(submission.submitted_at, "2-digit") }) }}
        <span v-if="submission.late_seconds" class="badge warn">
          {{ msg("late", { time: duration(submission.late_seconds) }) }}
        </span>
      </p>
      <code class="muted">{{ msg("hash", { hash: submission.sha256 }) }}</code>
      <p class="links row small">
        <button class="link" @click="reading = true">{{ msg("readFiles") }}</button>
        <RouterLink v-if="submission.check.match_id" :to="replayLink(tournament, submission.check.match_id)">
          {{ msg("watchCheck") }}
        </RouterLink>
      </p>
    </div>
    <p v-if="submission.disqualified_for" class="note bad">
      {{ msg("disqualifiedFor", { reason: submission.disqualified_for }) }}
    </p>
    <div v-if="submission.check.status === 'failed'" class="note bad field">
      <p>
        {{ msg("failedBecause", { fault: describeFault(submission.check.fault) ?? msg("didNotRun") }) }}
        {{ counts && tournament.status === "open" ? msg("stillPlays") : "" }}
      </p>
      <pre v-if="submission.check.detail" tabindex="0">{{ submission.check.detail }}</pre>
    </div>
    <p v-if="counts && tournament.status !== 'open' && !submission.ranked" class="note">{{ msg("unranked") }}</p>
    <BaselineResults :tournament :submission kind="against_baselines" />
    <BaselineResults :tournament :submission kind="practice" />
    <FilesDialog v-if="reading" :tournament :submission @close="reading = false" />
  </div>
</template>

<style scoped>
.submission {
  overflow-wrap: anywhere;
}
code {
  font-size: 0.75rem;
}
.links {
  gap: 0 16px;
}
.links > * {
  padding-block: 6px;
  color: var(--accent);
  font-weight: 400;
}
pre {
  max-height: 14em;
  overflow: auto;
}
</style>
