<script setup lang="ts">
/** A button that copies text. Unless `verbatim`, a link to this site gets an address that works on other machines. */
import { useClipboard } from "@vueuse/core";
import { computed, watch } from "vue";
import { isLoopbackLink, publicOrigin } from "@/shared/api/publicLink";
import { t } from "@/shared/i18n";
import AppIcon from "./AppIcon.vue";

const props = defineProps<{ text: string; label?: string; verbatim?: boolean }>();
// A classroom's server is plain http, where navigator.clipboard is missing.
const { copy, copied } = useClipboard({ legacy: true });

// The origin is fetched before the click, because Safari lets a page copy only while it handles one.
const loopbackLink = computed(() => !props.verbatim && isLoopbackLink(props.text));
let origin: Promise<string> | undefined;
watch(loopbackLink, (needed) => (origin = needed ? publicOrigin() : undefined), { immediate: true });

async function copyText() {
  const text = props.text;
  await copy(origin ? (await origin) + text.slice(location.origin.length) : text);
}
</script>

<template>
  <button type="button" class="button" aria-live="polite" @click="copyText">
    <AppIcon :name="copied ? 'check' : 'copy'" />
    {{ copied ? t("copy.done") : (label ?? t("copy.copy")) }}
  </button>
</template>
