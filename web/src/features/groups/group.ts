/** The types, addresses and queries that the pages of groups share. */
import { useAttempt } from "@/shared/api/attempt";
import { api, unwrap } from "@/shared/api/client";
import { invalidate } from "@/shared/api/query";
import type { Schemas } from "@/shared/api/types";

export type Group = Schemas["Group"];
export type Member = Schemas["Member"];

/** The options of a call about this group. */
export const inGroup = (group: Pick<Group, "id">) => ({ params: { path: { group_id: group.id } } });

/** The options of a call about one user in this group. */
export const aboutUser = (group: Group, user_id: number) => ({ params: { path: { group_id: group.id, user_id } } });

export const previewJoining = (code: string) => unwrap(api.POST("/api/v1/groups/join/preview", { body: { code } }));

/** Like `useAttempt`, and fetches the group's data again afterwards. A refusal too may mean that it has changed. */
export function useGroupChange() {
  const { busy, problem, attempt } = useAttempt();
  const change = (action: () => Promise<unknown>) => attempt(() => action().finally(() => invalidate(["groups"])));
  return { busy, problem, change };
}

/** The group's code in two halves, which are easier to read out and to type. */
export const spacedCode = ({ join_code }: Group) => join_code?.replace(/^.{5}/, "$&-") ?? "";

/** Text for comparing, without case, width or spaces. */
export const folded = (text?: string | null) => (text ?? "").normalize("NFKC").toLowerCase().replace(/\s/g, "");
