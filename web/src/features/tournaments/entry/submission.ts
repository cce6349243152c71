/** What the pages need to know of a submission. */
import type { Schemas } from "@/shared/api/types";

export type Submission = Schemas["Submission"];

const isUnderWay = ({ check, practice, against_baselines }: Submission) =>
  check.status === "checking" || [...practice, ...against_baselines].some(({ finished }) => !finished);

/** Whether a check or a game against a baseline is still to come. */
export const isUnsettled = ({ entry, replacement }: Schemas["EntryState"]) =>
  [entry, replacement].some((each) => each && each.disqualified_for === null && isUnderWay(each));
