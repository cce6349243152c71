<script setup lang="ts">
/** The layout of a page with a board: the players, the board and a side column. */
import { computed, ref, useSlots } from "vue";
import { addMessages } from "@/shared/i18n";
import AppIcon from "@/shared/ui/AppIcon.vue";
import { providePlaces } from "./landscape";

const msg = addMessages(
  "arena",
  { showSite: "Show the site's menu", fillScreen: "Fill the screen" },
  { showSite: "显示网站菜单", fillScreen: "铺满屏幕" },
);

const { aspect = 14 / 13 } = defineProps<{
  /** The board's width over its height. */
  aspect?: number;
  /** Shrinks the board on a short phone, to leave room for the controls below it. */
  fitted?: boolean;
  /** Also keeps the board in view on a phone, while the side column scrolls under it. */
  pinned?: boolean;
}>();

// With no players the board is only a demo, which does not get the whole screen.
const slots = useSlots();
const sideways = providePlaces();
const landscape = computed(() => sideways.value && !!slots.players);
const siteShown = ref(false);
</script>

<template>
  <div
    class="arena"
    :class="landscape ? ['landscape', { 'fills-screen': !siteShown }] : { fitted: fitted || pinned, pinned }"
    :style="{ '--aspect': aspect }"
  >
    <div class="stage">
      <div class="board-frame"><slot name="board" /></div>
      <slot name="under" />
    </div>
    <div class="players"><slot name="players" /></div>
    <template v-if="landscape">
      <button
        class="site-toggle button square"
        :aria-label="msg(siteShown ? 'fillScreen' : 'showSite')"
        @click="siteShown = !siteShown"
      >
        <AppIcon :name="siteShown ? 'fullscreen' : 'menu'" />
      </button>
      <div ref="status" class="beside-status" />
    </template>
    <div class="side stack"><slot /></div>
    <div v-if="landscape" ref="controls" class="beside-controls" />
  </div>
</template>

<style scoped>
.arena {
  display: grid;
  grid-template:
    "stage players" auto "stage side" 1fr / minmax(
      0,
      max(300px, (100dvh - 150px - var(--above-arena, 0px) - var(--under-board, 0px)) * var(--aspect))
    )
    minmax(290px, 370px);
  justify-content: center;
  column-gap: var(--gutter);
}
.stage {
  position: sticky;
  top: 12px;
  grid-area: stage;
  align-self: start;
}
.players {
  display: grid;
  grid-area: players;
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;
  margin-bottom: 14px;
}
.players > :deep(:only-child) {
  grid-column: 1 / -1;
}
.players:empty {
  display: none;
}
.side {
  grid-area: side;
}
.pinned .side > :deep(*) {
  scroll-margin-top: 100dvh;
}
@media (width < 640px), (width < 920px) and (orientation: portrait) {
  .arena {
    grid-template: "players" "stage" "side" / minmax(0, 600px);
  }
  .stage {
    position: static;
  }
  .players {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    margin-bottom: 8px;
  }
  .side {
    gap: 10px;
    margin-top: 10px;
  }
  .fitted {
    --board-width: max(220px, (100dvh - 322px) * var(--aspect));
  }
  .fitted .stage {
    justify-self: center;
    width: min(100%, var(--board-width));
  }
  /* A sticky item of a grid cannot leave its row. */
  .pinned {
    display: flex;
    flex-direction: column;
    width: min(100%, 600px);
    margin-inline: auto;
  }
  .pinned .players {
    order: -1;
  }
  .pinned .stage {
    position: sticky;
    top: 0;
    z-index: 1;
    align-self: center;
  }
  .pinned .side {
    isolation: isolate;
  }
  /* What gets the focus must not scroll under the board. */
  .pinned .side :deep(*) {
    scroll-margin-top: calc(min(100vw - 2 * var(--gutter), 600px, var(--board-width)) / var(--aspect) + 50px);
  }
  /* With no players the board is only a demo, and what can be done comes first. */
  .arena:has(.players:empty) {
    grid-template-areas: "players" "side" "stage";
  }
  .players:empty + .side {
    margin: 0 0 14px;
  }
}

/* On a phone held sideways the board has the whole height, and only the side column scrolls. */
.arena.landscape {
  --top: max(6px, env(safe-area-inset-top));
  --bottom: max(6px, env(safe-area-inset-bottom));
  grid-template:
    "stage players toggle" auto
    "stage status status" auto
    "stage side side" minmax(0, 1fr)
    "stage controls controls" auto
    / minmax(0, calc((100dvh - var(--top) - var(--bottom)) * var(--aspect))) minmax(210px, 1fr) auto;
  column-gap: 8px;
  height: 100dvh;
  padding-block: var(--top) var(--bottom);
}
.arena.fills-screen {
  position: fixed;
  z-index: 3;
  inset: 0;
  padding-inline: max(6px, env(safe-area-inset-left)) max(8px, env(safe-area-inset-right));
  background: var(--page);
}
/* The keyboard must not wander among links that lie under the arena. */
:global(#app:has(.fills-screen) > :is(header, footer)),
:global(main :has(~ .fills-screen)) {
  display: none;
}
.landscape .stage {
  position: static;
  align-self: center;
}
.landscape .players {
  grid-template-columns: repeat(2, minmax(0, 1fr));
  align-items: center;
  gap: 4px;
  margin: 0;
}
.landscape .players > :deep(.card) {
  padding: 2px 7px;
  border-radius: var(--radius-small);
}
.landscape .side {
  gap: 8px;
  /* The padding keeps focus rings from being cut off. */
  margin: 2px -4px -4px;
  padding: 4px;
  overflow-y: auto;
  overscroll-behavior: contain;
}
.landscape .side > :deep(*) {
  flex-shrink: 0;
}
.site-toggle {
  grid-area: toggle;
  align-self: start;
}
.beside-status {
  grid-area: status;
  margin-top: 6px;
}
.beside-controls {
  grid-area: controls;
  margin-top: 6px;
}
</style>
