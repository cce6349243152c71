<script setup lang="ts">
import { useRouter } from "vue-router";
import { t } from "@/i18n";
import FileButton from "@/ui/FileButton.vue";
import { openedFile } from "./recordFile";

const router = useRouter();

function open(file: File) {
  openedFile.value = file;
  void router.push("/replay/file");
}
</script>

<template>
  <FileButton @chosen="open">{{ t("matches.open") }}</FileButton>
</template>
