<script setup lang="ts">
/** This device's language, theme and sound. */
import { computed } from "vue";
import { locale, t } from "@/shared/i18n";
import { soundOn } from "@/shared/sound/cues";
import { colour, shade } from "@/shared/style/theme";
import ChoiceGroup from "@/shared/ui/ChoiceGroup.vue";

const languages = [
  { value: "en" as const, label: "English", lang: "en" },
  { value: "zh" as const, label: "中文", lang: "zh-Hans" },
];
const colours = computed(() =>
  (["blue", "red"] as const).map((value) => ({ value, label: t(`preferences.${value}`) })),
);
const shades = computed(() =>
  (["", "light", "dark"] as const).map((value) => ({ value, label: t(`preferences.${value || "system"}`) })),
);
const sounds = computed(() =>
  [true, false].map((value) => ({ value, label: t(`preferences.${value ? "on" : "off"}`) })),
);
</script>

<template>
  <ChoiceGroup v-model="locale" :label="t('preferences.language')" :choices="languages" />
  <ChoiceGroup v-model="colour" :label="t('preferences.colour')" :choices="colours" />
  <ChoiceGroup v-model="shade" :label="t('preferences.shade')" :choices="shades" />
  <ChoiceGroup v-model="soundOn" :label="t('preferences.sound')" :choices="sounds" />
</template>
