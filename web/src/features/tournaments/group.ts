/** The group that a tournament belongs to. */
import { useQuery } from "@tanstack/vue-query";
import { inGroup } from "@/features/groups/group";
import { api, unwrap } from "@/shared/api/client";

/** The query of a group, if there is one. On the group's own page, it uses the answer that the page has. */
export const useGroup = (id: () => number | undefined) =>
  useQuery(() => ({
    queryKey: ["groups", id()],
    queryFn: () => unwrap(api.GET("/api/v1/groups/{group_id}", inGroup({ id: Number(id()) }))),
    enabled: !!id(),
    refetchOnMount: false,
  })).state;
