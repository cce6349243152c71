<script setup lang="ts">
/** A button that chooses files or a folder. */
import { useFileDialog } from "@vueuse/core";
import AppIcon from "@/shared/ui/AppIcon.vue";
import { fromChooser, type Picked } from "./picked";
import { useUploads } from "./uploads";

const props = defineProps<{
  take: (picked: Picked[]) => Promise<void>;
  directory?: boolean;
  multiple?: boolean;
  accept?: string;
}>();
const { busy, attempt } = useUploads();
const dialog = useFileDialog({
  directory: props.directory,
  multiple: props.multiple,
  accept: props.accept,
  reset: true,
});
dialog.onChange((files) => files?.length && attempt(() => props.take(fromChooser(files))));
</script>

<template>
  <button type="button" class="button" :disabled="busy" @click="dialog.open()">
    <AppIcon name="upload" />
    <slot />
  </button>
</template>
