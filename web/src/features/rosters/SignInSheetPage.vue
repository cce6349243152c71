<script setup lang="ts">
/** Makes the sign-in links of a roster, as slips to print and cut or as CSV. */
import { useQuery } from "@tanstack/vue-query";
import { useEventListener } from "@vueuse/core";
import { computed, ref, shallowRef, useTemplateRef, watch } from "vue";
import { useAttempt } from "@/shared/api/attempt";
import { api, unwrap } from "@/shared/api/client";
import { isLoopbackLink } from "@/shared/api/publicLink";
import ConfirmDialog from "@/shared/ui/ConfirmDialog.vue";
import LoadState from "@/shared/ui/LoadState.vue";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import { saveFile } from "@/shared/ui/saveFile";
import { msg } from "./messages";
import { ofGroup, slipsAsCsv, useRoster, withLinks, type Slip } from "./roster";
import SignInSlip from "./SignInSlip.vue";

const { id } = defineProps<{ id: string }>();
const roster = useRoster(() => +id);
const { state: group } = useQuery({
  queryKey: computed(() => ["groups", +id, "sheet"]),
  queryFn: () => unwrap(api.GET("/api/v1/groups/{group_id}", { params: ofGroup(+id) })),
});
const confirmation = useTemplateRef("confirmation");
const slips = shallowRef<Slip[]>([]);
const saved = ref(true);
const { busy, problem, attempt } = useAttempt();

const count = (status: string) => roster.data?.filter((each) => each.resettable && each.status === status).length ?? 0;
const withoutLink = computed(() => count("no_link"));
const unused = computed(() => count("link_issued"));

watch(
  () => id,
  () => (slips.value = []),
);
// The server keeps only hashes, so a reload would lose the links.
useEventListener("beforeunload", (event) => saved.value || event.preventDefault());
useEventListener("afterprint", () => (saved.value = true));

async function issue(replace: boolean) {
  const question = { title: msg("slips.replaceTitle"), text: msg("slips.replaceText"), yes: msg("slips.replaceYes") };
  if (replace && !(await confirmation.value?.ask(question))) return;
  const request = { params: ofGroup(+id), body: { replace } };
  const issued = await withLinks(await unwrap(api.POST("/api/v1/groups/{group_id}/roster/links", request)));
  slips.value = replace ? issued : [...slips.value, ...issued];
  saved.value = false;
  await roster.refetch();
}

const print = () => window.print();

function download() {
  saveFile("sign-in-links.csv", slipsAsCsv(slips.value));
  saved.value = true;
}
</script>

<template>
  <div class="sign-in-sheet column stack">
    <div class="controls stack">
      <RouterLink :to="`/groups/${id}/members`">{{ msg("slips.back") }}</RouterLink>
      <h1>{{ msg("slips.title") }}</h1>
      <LoadState :query="roster">
        <p class="muted">{{ msg(withoutLink + unused ? "slips.hint" : "slips.none") }}</p>
        <div class="row">
          <button v-if="withoutLink" class="button primary" :disabled="busy" @click="attempt(() => issue(false))">
            {{ msg("slips.make", { count: withoutLink }) }}
          </button>
          <template v-if="slips.length">
            <button class="button primary" @click="print">{{ msg("slips.print") }}</button>
            <button class="button" @click="download">{{ msg("slips.download") }}</button>
          </template>
          <button v-if="unused" class="button" :disabled="busy" @click="attempt(() => issue(true))">
            {{ msg("slips.replace", { count: withoutLink + unused }) }}
          </button>
        </div>
      </LoadState>
      <ProblemNote :problem />
      <p v-if="slips[0] && isLoopbackLink(slips[0].link)" class="note bad">{{ msg("slips.loopback") }}</p>
      <p v-if="slips.length" class="note warn" role="status">{{ msg("slips.shownOnce") }}</p>
    </div>
    <div class="slips">
      <SignInSlip v-for="slip in slips" :key="slip.token" :slip :group="group.data?.name" />
    </div>
    <ConfirmDialog ref="confirmation" />
  </div>
</template>

<style scoped>
.slips {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 320px), 1fr));
}
@media print {
  .sign-in-sheet {
    display: block;
  }
  .slips {
    grid-template-columns: 1fr 1fr;
  }
  .controls {
    display: none;
  }
}
</style>

<style>
@media print {
  :root:has(.sign-in-sheet) {
    color-scheme: light;
    & :is(body, #app, main) {
      display: block;
      min-height: 0;
      background: none;
    }
    & #app > :not(main) {
      display: none;
    }
  }
}
</style>
