<script setup lang="ts">
/** A button that chooses one file. */
import { useFileDialog } from "@vueuse/core";
import AppIcon from "./AppIcon.vue";

const props = defineProps<{ accept?: string }>();
const emit = defineEmits<{ chosen: [file: File] }>();
const dialog = useFileDialog({ multiple: false, reset: true });
dialog.onChange((files) => files?.[0] && emit("chosen", files[0]));
</script>

<template>
  <button type="button" class="button" @click="dialog.open({ accept: props.accept ?? '*' })">
    <AppIcon name="upload" />
    <slot />
  </button>
</template>
