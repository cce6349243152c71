<script setup lang="ts">
/** Shows a group's QR code, link and code, large enough to project, and counts those who join. */
import { useIntervalFn } from "@vueuse/core";
import { computed, ref, useTemplateRef } from "vue";
import { isLoopbackLink, publicOrigin } from "@/shared/api/publicLink";
import { invalidate } from "@/shared/api/query";
import { t } from "@/shared/i18n";
import AppIcon from "@/shared/ui/AppIcon.vue";
import CopyButton from "@/shared/ui/CopyButton.vue";
import ModalDialog from "@/shared/ui/ModalDialog.vue";
import QrCode from "@/shared/ui/QrCode.vue";
import { spacedCode, type Group } from "./group";
import { msg } from "./messages";

const POLL_MS = 3000;

const { group } = defineProps<{ group: Group }>();
const dialog = useTemplateRef("dialog");
const origin = ref("");
const path = computed(() => `/join/${group.join_code}`);
const link = computed(() => origin.value + path.value);
const polling = useIntervalFn(() => invalidate(["groups", group.id]), POLL_MS, { immediate: false });

async function open() {
  origin.value = isLoopbackLink(`${location.origin}/`) ? await publicOrigin() : location.origin;
  dialog.value?.open();
  polling.resume();
}
</script>

<template>
  <div>
    <button class="button primary" @click="open">
      <AppIcon name="plus" />
      {{ msg("invite.open") }}
    </button>
    <ModalDialog ref="dialog" class="invitation" :title="group.name" @close="polling.pause()">
      <div v-if="origin" class="halves">
        <QrCode :text="link" :label="msg('invite.qr')" />
        <div class="stack ways">
          <p v-if="!group.joining_open" class="note warn">{{ msg("invite.closed") }}</p>
          <p v-else-if="isLoopbackLink(link)" class="note warn">{{ msg("invite.onlyHere") }}</p>
          <div>
            <p class="muted">{{ msg("invite.how") }}</p>
            <p class="address">
              <span v-for="part in [origin, path]" :key="part">{{ part }}</span>
            </p>
          </div>
          <div>
            <p class="muted">{{ msg("invite.code") }}</p>
            <p class="code">{{ spacedCode(group) }}</p>
          </div>
          <p class="muted" role="status">{{ msg("count", { count: group.members }) }}</p>
          <div class="row buttons">
            <CopyButton :text="link" :label="msg('invite.copyLink')" />
            <CopyButton :text="spacedCode(group)" :label="msg('invite.copyCode')" />
            <button class="button" @click="dialog?.close()">{{ t("state.close") }}</button>
          </div>
        </div>
      </div>
    </ModalDialog>
  </div>
</template>

<style scoped>
.invitation {
  --dialog-width: 94vw;
}
.invitation :deep(h2) {
  font-size: clamp(1.1rem, 3vw, 4rem);
  text-align: center;
}
.halves {
  display: grid;
  grid-template-columns: min(70vh, 44vw) minmax(0, 1fr);
  align-items: center;
  gap: 3vw;
}
.halves > svg {
  width: 100%;
  border-radius: var(--radius-small);
}
.ways {
  gap: max(10px, 2vw);
  font-size: max(0.9rem, 1.8vw);
}
.address {
  font-size: 1.15em;
  font-weight: 700;
  overflow-wrap: anywhere;
}
/* A long link breaks between its parts, not within the code. */
.address span {
  display: inline-block;
}
.code {
  font: 700 6vw/1.2 var(--font-code);
}
.buttons {
  font-size: 1rem;
}
@media (orientation: portrait) {
  .halves {
    grid-template-columns: minmax(0, 1fr);
    text-align: center;
  }
  .halves > svg {
    max-width: 34vh;
    margin-inline: auto;
  }
  .code {
    font-size: 9vw;
  }
  .buttons > * {
    flex: auto;
    padding-inline: 10px;
  }
}
</style>
