<script setup lang="ts">
/** A list item with a person's details, what they were before, and the slot beside them. */
import type { Schemas } from "@/shared/api/types";
import { msg } from "./messages";
import { FIELDS } from "./roster";

type Details = Pick<Schemas["RosterAccount"], (typeof FIELDS)[number]>;
defineProps<{ person: Details; before?: Details | null }>();
</script>

<template>
  <li>
    <div class="details">
      <span v-for="field in FIELDS" :key="field" :class="field">
        {{ person[field] }}
        <small v-if="person[field] && before?.[field] && before[field] !== person[field]" class="muted">
          {{ msg("review.was", { value: before[field] }) }}
        </small>
      </span>
    </div>
    <div class="row"><slot /></div>
  </li>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
  align-items: center;
  gap: 4px 12px;
  padding-block: 8px;
  overflow-wrap: anywhere;
}
.details {
  display: grid;
  grid-template-columns: 3fr 2.8fr 5fr;
  align-items: baseline;
  gap: 0 12px;
  font-size: 0.9rem;
  font-variant-numeric: tabular-nums;
}
.name {
  font-weight: 600;
}
small {
  display: block;
  font-weight: 400;
}
.row {
  justify-content: end;
}
@media (width < 760px) {
  li {
    grid-template-columns: minmax(0, 1fr);
  }
  .details {
    display: flex;
    flex-wrap: wrap;
  }
  .row {
    justify-content: start;
  }
}
</style>
