<script setup lang="ts">
/** The layout of a page with a board: the players, the board and a side column. */

const { aspect = 14 / 13 } = defineProps<{
  /** The board's width over its height. */
  aspect?: number;
  /** Shrinks the board on a short phone, to leave room for the controls below it. */
  fitted?: boolean;
  /** Also keeps the board in view on a phone, while the side column scrolls under it. */
  pinned?: boolean;
}>();
</script>

<template>
  <div class="arena" :class="{ fitted: fitted || pinned, pinned }" :style="{ '--aspect': aspect }">
    <div class="stage">
      <div class="board-frame"><slot name="board" /></div>
      <slot name="under" />
    </div>
    <div class="players"><slot name="players" /></div>
    <div class="side stack"><slot /></div>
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
</style>
