<template>
  <div class="arena">
    <div class="stage"><slot name="board" /></div>
    <div class="players"><slot name="players" /></div>
    <div class="side stack"><slot /></div>
  </div>
</template>

<style scoped>
.arena {
  display: grid;
  grid-template: "stage players" auto "stage side" 1fr / minmax(0, max(300px, (100dvh - 150px) * 1.077)) minmax(
      290px,
      370px
    );
  justify-content: center;
  column-gap: var(--gutter);
}
.stage {
  grid-area: stage;
  align-self: start;
  overflow: hidden;
  border-radius: var(--radius);
  background: var(--board-frame);
  color: var(--on-bar);
  box-shadow:
    0 0 0 1px var(--line),
    0 12px 32px var(--shadow);
}
.players {
  display: grid;
  grid-area: players;
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;
  margin-bottom: 14px;
}
.players:empty {
  display: none;
}
.side {
  grid-area: side;
}
@media (width < 640px), (width < 920px) and (orientation: portrait) {
  .arena {
    grid-template: "players" "stage" "side" / minmax(0, 600px);
  }
  .players {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    margin-bottom: 8px;
  }
  .side {
    margin-top: 10px;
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
