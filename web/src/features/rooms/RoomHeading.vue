<script setup lang="ts">
/** A room's game and code, with buttons to share it. */
import { earnsTrophies, roomPath } from "@/features/play/paths";
import { cardOf } from "@/games/cards";
import { t } from "@/shared/i18n";
import CopyButton from "@/shared/ui/CopyButton.vue";
import { msg } from "./messages";

const props = defineProps<{ game: string; code: string }>();
const card = cardOf(props.game);
const link = location.origin + roomPath(props.code);
</script>

<template>
  <section class="heading card">
    <span class="emblem" aria-hidden="true"><component :is="card.Emblem" /></span>
    <h1>
      <span class="muted">{{ msg("title", { game: card.title() }) }}</span>
      <span class="code">{{ code }}</span>
    </h1>
    <div class="share row even">
      <CopyButton :text="link" :label="t('replay.copyLink')" />
      <CopyButton :text="code" :label="msg('copyCode')" />
    </div>
    <p class="muted small">{{ msg("share", { stakes: msg(earnsTrophies(game) ? "trophies" : "unrated") }) }}</p>
  </section>
</template>

<style scoped>
.heading {
  display: grid;
  grid-template-columns: auto 1fr auto;
  align-items: center;
  gap: 10px 14px;
}
.emblem {
  display: grid;
  width: 56px;
  height: 56px;
  overflow: hidden;
  border-radius: 14px;
}
h1 {
  display: grid;
}
h1 .muted {
  font-size: 0.9rem;
  font-weight: 600;
  letter-spacing: 0;
}
.code {
  font-family: var(--font-code);
  letter-spacing: 0.12em;
  user-select: all;
}
.share {
  flex-wrap: nowrap;
}
p {
  grid-column: 1 / -1;
}
@media (width < 1000px) {
  .heading {
    grid-template-columns: auto 1fr;
  }
  .share {
    grid-column: 1 / -1;
  }
}
</style>
