<script setup lang="ts">
/** The whole site's log of staff actions. */
import { api, unwrap } from "@/shared/api/client";
import ActionLog from "./ActionLog.vue";

const load = (cursor?: string) => unwrap(api.GET("/api/v1/staff/actions", { params: { query: { cursor } } }));
</script>

<template>
  <ActionLog :load places />
</template>
