<script setup lang="ts">
/** Finds and lists users. The search and the filter are in the address, so that Back and a reload keep them. */
import { keepPreviousData, useQuery } from "@tanstack/vue-query";
import { watchDebounced } from "@vueuse/core";
import { computed, ref, shallowRef, watch } from "vue";
import { useRoute, useRouter } from "vue-router";
import { api, unwrap } from "@/shared/api/client";
import type { Schemas } from "@/shared/api/types";
import { date } from "@/shared/i18n";
import AppIcon from "@/shared/ui/AppIcon.vue";
import { useCursor } from "@/shared/ui/cursor";
import LoadState from "@/shared/ui/LoadState.vue";
import PaginationNav from "@/shared/ui/PaginationNav.vue";
import PlayerName from "@/shared/ui/PlayerName.vue";
import TextField from "@/shared/ui/TextField.vue";
import UserAvatar from "@/shared/ui/UserAvatar.vue";
import { msg } from "./messages";
import NewUserDialog from "./NewUserDialog.vue";
import UserDialog from "./UserDialog.vue";

const FILTERS = ["admin", "teacher", "user", "banned"] as const;

const route = useRoute();
const router = useRouter();
const cursor = useCursor();
const search = computed(() => (typeof route.query.search === "string" ? route.query.search : ""));
const show = (change: Record<string, string | undefined>) =>
  router.replace({ query: { ...route.query, cursor: undefined, ...change } });
const only = computed({
  get: () => FILTERS.find((filter) => filter === route.query.only),
  set: (only) => void show({ only }),
});
const typed = ref(search.value);
watch(search, (text) => (typed.value = text));
watchDebounced(typed, (text) => text !== search.value && show({ search: text || undefined }), { debounce: 250 });

const query = computed(() => ({ search: search.value, only: only.value, cursor: cursor.value }));
const { state: page } = useQuery({
  queryKey: ["staffUsers", query],
  queryFn: () => unwrap(api.GET("/api/v1/staff/users", { params: { query: query.value } })),
  placeholderData: keepPreviousData,
});
const managed = shallowRef<Schemas["ManagedUser"]>();
const adding = ref(false);
</script>

<template>
  <div class="stack">
    <div class="filters">
      <TextField v-model="typed" name="search" type="search" :label="msg('users.search')" autocomplete="off" />
      <label class="field">
        <span class="label">{{ msg("users.show") }}</span>
        <select v-model="only" class="input">
          <option :value="undefined">{{ msg("users.all") }}</option>
          <option v-for="value in FILTERS" :key="value" :value>{{ msg(`roles.${value}`) }}</option>
        </select>
      </label>
      <button class="button" @click="adding = true">
        <AppIcon name="plus" />
        {{ msg("users.add") }}
      </button>
    </div>
    <LoadState v-slot="{ data }" :query="page">
      <ul v-if="data.items.length" class="card flush divided">
        <li v-for="user in data.items" :key="user.id">
          <UserAvatar :src="user.avatar" :size="36" />
          <div>
            <p class="row">
              <PlayerName :name="user.username" :user-id="user.id" />
              <span v-if="user.role !== 'user'" class="badge good">{{ msg(`roles.${user.role}`) }}</span>
              <span v-if="user.banned" class="badge bad">{{ msg("roles.banned") }}</span>
              <span v-if="!user.has_password" class="badge warn">{{ msg("users.noPassword") }}</span>
            </p>
            <p class="muted small">{{ msg("users.joined", { date: date(user.created_at) }) }}</p>
          </div>
          <button class="button" :aria-label="`${msg('users.manage')} ${user.username}`" @click="managed = user">
            {{ msg("users.manage") }}
          </button>
        </li>
      </ul>
      <p v-else class="note" role="status">{{ msg("users.none") }}</p>
      <PaginationNav :next="data.next" />
    </LoadState>
    <UserDialog v-if="managed" :user="managed" @close="managed = undefined" />
    <NewUserDialog v-if="adding" @close="adding = false" />
  </div>
</template>

<style scoped>
.filters {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto auto;
  align-items: end;
  gap: 8px;
}
li {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-items: center;
  gap: 10px;
  padding: 10px 14px;
}
li .row {
  gap: 2px 8px;
}
@media (width < 640px) {
  .filters {
    grid-template-columns: minmax(0, 1fr) auto;
  }
  .filters > :first-child {
    grid-column: 1 / -1;
  }
}
</style>
