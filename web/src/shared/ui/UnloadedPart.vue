<script setup lang="ts">
/** Stands in for a part of a page whose script could not be fetched. */
import { t } from "@/shared/i18n";

// The attributes are those of the missing part.
defineOptions({ inheritAttrs: false });

// The script may be gone after a new release, so fetching it again is not enough.
const reload = () => location.reload();
</script>

<template>
  <p class="note bad" role="alert">
    {{ t("state.partUnloadable") }}
    <button class="link" @click="reload">{{ t("state.retry") }}</button>
  </p>
</template>
