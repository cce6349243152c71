/** Components whose script is fetched when they are first shown. */
import { defineAsyncComponent, type AsyncComponentLoader, type Component } from "vue";
import { unlessSilent } from "@/shared/api/liveness";
import UnloadedPart from "./UnloadedPart.vue";

/** Like `defineAsyncComponent`, but a script that cannot be fetched leaves a message instead of a gap. */
export const lazyComponent = <Loaded extends Component>(load: AsyncComponentLoader<Loaded>) =>
  defineAsyncComponent<Loaded>({ loader: () => unlessSilent(load()), errorComponent: UnloadedPart });
