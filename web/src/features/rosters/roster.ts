/** A group's roster, and the sign-in links of its accounts. */
import { useQuery } from "@tanstack/vue-query";
import { computed } from "vue";
import { api, unwrap } from "@/shared/api/client";
import { publicOrigin } from "@/shared/api/publicLink";
import type { Schemas } from "@/shared/api/types";
import { dateAndTime } from "@/shared/i18n";
import { msg } from "./messages";

export type Account = Schemas["RosterAccount"];
export type Slip = Schemas["SignInSlip"] & { link: string };

export const FIELDS = ["name", "student_id", "email"] as const;
/** Students sign in while the teacher watches. */
const REFRESH_MS = 10_000;

export const ofGroup = (id: number) => ({ path: { group_id: id } });

export function useRoster(groupId: () => number) {
  return useQuery({
    queryKey: computed(() => ["groups", groupId(), "roster"]),
    queryFn: () => unwrap(api.GET("/api/v1/groups/{group_id}/roster", { params: ofGroup(groupId()) })),
    refetchInterval: ({ state }) => state.data?.some(({ status }) => status === "link_issued") && REFRESH_MS,
  }).state;
}

/** Return a user's name with the details that the group has of them. */
export const describe = ({ user, name, student_id, email }: Account) =>
  [user.username, name, student_id ?? email].filter(Boolean).join(" · ");

export async function withLinks(slips: Schemas["SignInSlip"][]): Promise<Slip[]> {
  const origin = await publicOrigin();
  return slips.map((slip) => ({ ...slip, link: `${origin}/sign-in#${slip.token}` }));
}

/** Return the slips as a CSV file that Excel reads as UTF-8, and in which no cell is a formula. */
export function slipsAsCsv(slips: Slip[]): Blob {
  const cell = (text: string | null) => `"${(text ?? "").replace(/^[=+@-]/, "'$&").replaceAll('"', '""')}"`;
  const rows = [
    [...FIELDS.map((field) => msg(`field.${field}`)), msg("slips.link"), msg("slips.expires")],
    ...slips.map((slip) => [...FIELDS.map((field) => slip[field]), slip.link, dateAndTime(slip.expires_at)]),
  ];
  return new Blob(["\ufeff", ...rows.map((row) => `${row.map(cell).join(",")}\r\n`)], { type: "text/csv" });
}
