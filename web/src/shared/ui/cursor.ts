/** Reads a paged list's cursor from the address. */
import { computed } from "vue";
import { useRoute } from "vue-router";

/** The list's cursor, which is kept in the address so that Back and a reload return to the same page. */
export function useCursor() {
  const route = useRoute();
  return computed(() => (typeof route.query.cursor === "string" ? route.query.cursor : undefined));
}
