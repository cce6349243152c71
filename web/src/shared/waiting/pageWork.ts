/** Work that any of several buttons on a page can start, such as the editor's save. */
import { createInjectionState } from "@vueuse/core";
import { ref, type Ref } from "vue";
import type { Schemas } from "@/shared/api/types";

interface Work {
  kind: Schemas["Waiting"]["kind"];
  cancel(): void;
}

export const [providePageWork, injectPageWork] = createInjectionState((pending: Ref<Work | undefined>) => ({
  pending,
  /** The ids of the mounted `PageWorkNote`s, oldest first. */
  notes: ref<string[]>([]),
}));
