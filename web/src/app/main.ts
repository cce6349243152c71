/** The entry point of the site, and of the page of `kob view`. */
import "@/shared/style/tokens.css";
import "@/shared/style/base.css";
import "@/shared/style/controls.css";
import "@/shared/style/lists.css";
import "@/shared/style/theme";
import { VueQueryPlugin } from "@tanstack/vue-query";
import { createApp } from "vue";
import { refreshLogin } from "@/features/accounts/login";
import { keepEnginesWhenUseful } from "@/features/analysis/offline";
import { startSavingMatches } from "@/features/savedMatches/sync";
import { heardFromServer } from "@/shared/api/liveness";
import { queryClient } from "@/shared/api/query";
import { connectEvents, onServerEvent } from "@/shared/live/events";
import { noteAvatar } from "@/shared/ui/avatars";
import { wordFormRefusals } from "@/shared/ui/formValidation";
import { keepNumbersNumeric } from "@/shared/ui/numberInputs";
import App from "./App.vue";
import { router } from "./router";
import { watchForReleases } from "./updates";

if (location.pathname === "/view") {
  // The page of `kob view`, whose server has one file to show and none of the site.
  void import("./viewer/ViewerApp.vue").then((viewer) =>
    createApp(viewer.default).use(VueQueryPlugin, { queryClient }).mount("#app"),
  );
} else {
  watchForReleases(router);
  createApp(App).use(router).use(VueQueryPlugin, { queryClient }).mount("#app");
  startSavingMatches();
  keepEnginesWhenUseful();
  wordFormRefusals();
  keepNumbersNumeric();
  onServerEvent(heardFromServer);
  onServerEvent((news) => news.type === "user" && news.avatar && noteAvatar(news.avatar));
  connectEvents();
  void refreshLogin();
}
