<script setup lang="ts">
/** A button that opens a record file as a replay. */
import { useRouter } from "vue-router";
import { t } from "@/shared/i18n";
import FileButton from "@/shared/ui/FileButton.vue";
import { filesOpened, openedFile } from "./openedFile";

const router = useRouter();

function open(file: File) {
  openedFile.value = file;
  filesOpened.value++;
  void router.push("/replay/file");
}
</script>

<template>
  <FileButton @chosen="open">{{ t("matches.open") }}</FileButton>
</template>
