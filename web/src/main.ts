import "./style/tokens.css";
import "./style/base.css";
import "./style/controls.css";
import "./style/lists.css";
import "./style/theme";
import { createApp } from "vue";
import { refreshLogin } from "./accounts/login";
import App from "./App.vue";
import { startKeeping } from "./device/keeping";
import { followReleases } from "./release/updates";
import { router } from "./router";
import { startNews } from "./watching/news";

if (location.pathname === "/view") {
  // The page of `kob view`, whose server has one file to show and none of the site.
  void import("./viewer/ViewerApp.vue").then((viewer) => createApp(viewer.default).mount("#app"));
} else {
  followReleases(router);
  createApp(App).use(router).mount("#app");
  startKeeping();
  startNews();
  void refreshLogin();
}
