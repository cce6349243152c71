import "./style/tokens.css";
import "./style/base.css";
import "./style/controls.css";
import { createApp } from "vue";
import { refreshLogin } from "./accounts/login";
import App from "./App.vue";
import { router } from "./router";

createApp(App).use(router).mount("#app");
void refreshLogin();
