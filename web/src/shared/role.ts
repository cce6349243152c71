/** The logged-in user's role on the site. */
import { useQuery } from "@tanstack/vue-query";
import { computed } from "vue";
import { api, unwrap } from "@/shared/api/client";
import { userId } from "@/shared/session";

/** The query of the role. Its key holds the user, since the header stays mounted when the user changes. */
export const useRoleQuery = () =>
  useQuery({
    queryKey: ["role", userId],
    queryFn: () => unwrap(api.GET("/api/v1/me/role")),
    enabled: () => !!userId.value,
  }).state;

/** Return the role, which is undefined for a visitor and while it loads. */
export function useRole() {
  const query = useRoleQuery();
  return computed(() => query.data?.role);
}
