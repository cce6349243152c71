<script setup lang="ts">
/** The bot editor: the code beside its tabs. */
import { useEventListener, useIntervalFn, useMediaQuery } from "@vueuse/core";
import { computed, nextTick, onUnmounted, provide, ref, useTemplateRef, watch } from "vue";
import { useRoute } from "vue-router";
import DuelPanel from "@/features/duels/DuelPanel.vue";
import BenchNotice from "@/features/league/BenchNotice.vue";
import { useOwnEntries } from "@/features/league/entries";
import EntryPanel from "@/features/league/EntryPanel.vue";
import PositionsPanel from "@/features/positions/PositionsPanel.vue";
import PositionsSummary from "@/features/positions/PositionsSummary.vue";
import SubmitNotes from "@/features/tournaments/entry/SubmitNotes.vue";
import GameLabel from "@/games/GameLabel.vue";
import type { Schemas } from "@/shared/api/types";
import { cancelTestRun, leaveTestRun, testRunPending } from "@/shared/live/play";
import AppIcon from "@/shared/ui/AppIcon.vue";
import ConfirmDialog from "@/shared/ui/ConfirmDialog.vue";
import LoadState from "@/shared/ui/LoadState.vue";
import { providePageWork } from "@/shared/waiting/pageWork";
import AvailabilityNote from "./AvailabilityNote.vue";
import BotDetails from "./BotDetails.vue";
import CodePane from "./CodePane.vue";
import { provideEditing, type Opened } from "./editing";
import DropZone from "./files/DropZone.vue";
import { provideFileList } from "./files/fileList";
import { provideUploads } from "./files/uploads";
import { msg } from "./messages";
import TestPanel from "./testing/TestPanel.vue";
import { ERROR_AREA, SMALL_SCREEN } from "./toolbar";
import VersionList from "./versions/VersionList.vue";

const TABS = ["details", "test", "positions", "versions", "league", "duels"] as const;
const REFRESH_MS = 30_000;

const props = defineProps<{ abilities: Schemas["Abilities"]; opened: Opened }>();
const emit = defineEmits<{ created: [id: number] }>();
const editing = provideEditing(props.opened, (id) => emit("created", id));
const { bot, draft, saving, save, cancelSave, compiled, refresh } = editing;
const confirmation = useTemplateRef("confirmation");
provideUploads(editing, provideFileList(draft, props.abilities.languages), (question) =>
  confirmation.value?.ask(question),
);
providePageWork(
  computed(() => {
    if (saving.value) return { kind: "save", cancel: cancelSave };
    return testRunPending.value ? { kind: "test_run", cancel: cancelTestRun } : undefined;
  }),
);

// Other tabs announce their saves and deletions. A change on another device is found by polling.
const tabs = new BroadcastChannel("kob.bots");
tabs.onmessage = ({ data }) => data === bot.value?.id && refresh();
const tellTabs = () => tabs.postMessage(bot.value?.id);
watch(bot, tellTabs);
onUnmounted(() => {
  tellTabs();
  tabs.close();
});
const refreshIfVisible = () => document.hidden || refresh();
useEventListener("focus", refreshIfVisible);
useEventListener(document, "visibilitychange", refreshIfVisible);
useIntervalFn(refreshIfVisible, REFRESH_MS);

const { query } = useRoute();
const challenged = Number(query.duel) || undefined;
const linkedTab = challenged ? "duels" : TABS.find((name) => name === query.tab);
const tab = ref(props.opened.stored ? (linkedTab ?? "test") : "details");
const entries = useOwnEntries();
const entry = computed(() => entries.data?.find((each) => each.bot_id === bot.value?.id));
const tests = useTemplateRef("tests");

async function testRun() {
  tab.value = "test";
  await nextTick();
  tests.value?.run();
}

const small = useMediaQuery(SMALL_SCREEN);
provide(ERROR_AREA, useTemplateRef<HTMLElement>("errors"));
// An on-screen keyboard slides the page's top edge out of view, and a sticky toolbar with it. So does zooming in,
// but then the toolbar would cover what is being read.
const hiddenTop = ref(0);
useEventListener(visualViewport, ["resize", "scroll"], () => {
  hiddenTop.value = visualViewport?.scale === 1 ? visualViewport.offsetTop : 0;
});

const shortcuts: Record<string, () => unknown> = { s: save, enter: testRun };

useEventListener(
  "keydown",
  (event) => {
    const shortcut = (event.ctrlKey || event.metaKey) && !event.altKey && shortcuts[event.key.toLowerCase()];
    if (!shortcut) return;
    event.preventDefault();
    // CodeMirror would add a line on Ctrl-Enter.
    event.stopPropagation();
    if (!event.repeat) shortcut();
  },
  { capture: true },
);
onUnmounted(leaveTestRun);
</script>

<template>
  <div class="bot-editor">
    <div class="code stack">
      <div class="heading row">
        <div class="title row">
          <RouterLink class="button square" to="/bots" :aria-label="msg('bots.title')">
            <AppIcon name="left" />
          </RouterLink>
          <h1>{{ bot?.title ?? msg("bots.new") }}</h1>
          <GameLabel v-if="bot" class="muted small" :game="bot.game" />
        </div>
        <div class="actions row" :style="{ top: `${hiddenTop}px` }">
          <button class="button" :disabled="saving" @click="save">
            {{ msg(saving ? "editor.saving" : "editor.save") }}
          </button>
          <button class="button primary" @click="testRun">
            <AppIcon name="play" />
            {{ msg("test.start") }}
          </button>
          <div v-if="small" ref="errors" class="errors" />
        </div>
      </div>
      <AvailabilityNote :abilities :language="draft.language" />
      <BenchNotice v-if="entry?.benched" :entry />
      <SubmitNotes :game="bot?.game" :prepare="compiled" />
      <CodePane />
    </div>
    <div class="panel stack">
      <div class="tabs" role="group" :aria-label="msg('editor.panels')">
        <button v-for="name in TABS" :key="name" :aria-current="name === tab" @click="tab = name">
          {{ msg(`tab.${name}`) }}
        </button>
      </div>
      <PositionsSummary v-if="bot && tab !== 'positions'" :key="bot.id" :bot @open="tab = 'positions'" />
      <BotDetails v-if="tab === 'details'" />
      <TestPanel v-else-if="tab === 'test'" ref="tests" />
      <p v-else-if="!bot" class="card muted">{{ msg("editor.saveFirst") }}</p>
      <PositionsPanel v-else-if="tab === 'positions'" :key="bot.id" :bot :prepare="compiled" />
      <VersionList v-else-if="tab === 'versions'" :bot />
      <LoadState v-else-if="tab === 'league'" :query="entries">
        <EntryPanel :bot-id="bot.id" :entry :prepare="compiled" />
      </LoadState>
      <DuelPanel v-else :bot :challenged :prepare="compiled" />
    </div>
    <DropZone />
    <ConfirmDialog ref="confirmation" />
  </div>
</template>

<style scoped>
:global(#app:has(.bot-editor)) {
  --page-width: none;
}
.bot-editor {
  display: grid;
  grid-template-columns: minmax(0, 1fr) clamp(340px, 28%, 480px);
  align-items: start;
  gap: var(--gutter);
}
/* The code stays in view while a long log is scrolled beside it. */
.code {
  position: sticky;
  top: var(--gutter);
  gap: 10px;
  height: max(460px, 100dvh - 110px);
}
.heading,
.title {
  gap: 8px 12px;
}
.title {
  flex: 1 1 14em;
  min-width: 0;
}
h1 {
  flex: 1 1 8em;
  min-width: 0;
  font-size: 1.3rem;
}
.panel {
  gap: 10px;
}
.tabs {
  container-type: inline-size;
  align-items: center;
  gap: 0;
  min-height: 42px;
}
.tabs > button {
  flex: auto;
  padding-inline: 5px;
  font-size: 0.85rem;
}
/* The English names need two rows here, so make those even. */
@container (width < 390px) {
  .tabs > button:lang(en) {
    flex-basis: 30%;
  }
}
/* On a small screen the actions and the errors stay at the top, above the code and above the panels. */
@media (width < 820px), (height < 500px) {
  .bot-editor {
    display: flex;
    flex-direction: column;
    align-items: stretch;
    gap: 10px;
  }
  .code,
  .heading {
    display: contents;
  }
  .title {
    flex: none;
  }
  .actions {
    position: sticky;
    z-index: 3;
    gap: 6px 8px;
    margin: -6px calc(-1 * var(--gutter));
    padding: 6px var(--gutter);
    background: var(--page);
  }
  .actions .button {
    flex: 1;
  }
  :global(:root:has(.bot-editor)) {
    scroll-padding-top: 54px;
  }
}
.errors {
  flex-basis: 100%;
  min-width: 0;
  max-height: max(62px, 15dvh);
  overflow-y: auto;
  border-radius: var(--radius-small);
}
.errors:empty {
  display: none;
}
@media (width < 540px) {
  :global(:root:has(.bot-editor .errors > *)) {
    scroll-padding-top: calc(60px + max(62px, 15dvh));
  }
}
@media (width >= 540px) {
  .errors {
    flex: 5;
    order: -1;
    max-height: 42px;
  }
}
</style>
