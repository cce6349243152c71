import { computed } from "vue";
import { useRoute } from "vue-router";

/** The page of a list is in the address, so that Back and a reload return to it. */
export function useCursor() {
  const route = useRoute();
  return computed(() => (typeof route.query.cursor === "string" ? route.query.cursor : undefined));
}
