<script setup lang="ts">
/** A link to hand to someone, as a QR code and as text, at an address that works on their machine. */
import { computedAsync } from "@vueuse/core";
import { computed } from "vue";
import { isLoopbackLink, publicOrigin } from "@/shared/api/publicLink";
import CopyButton from "@/shared/ui/CopyButton.vue";
import QrCode from "@/shared/ui/QrCode.vue";
import { msg } from "./messages";

const { path } = defineProps<{ path: string }>();
const origin = computedAsync(() => (isLoopbackLink(`${location.origin}/`) ? publicOrigin() : location.origin));
const link = computed(() => origin.value && origin.value + path);
</script>

<template>
  <div v-if="link" class="stack">
    <QrCode class="qr" :text="link" :label="msg('link.qr')" />
    <code>{{ link }}</code>
    <p v-if="isLoopbackLink(link)" class="note warn">{{ msg("link.onlyHere") }}</p>
    <CopyButton :text="link" :label="msg('link.copy')" />
  </div>
</template>

<style scoped>
.qr {
  align-self: center;
  width: 180px;
}
code {
  text-align: center;
  user-select: all;
}
</style>
