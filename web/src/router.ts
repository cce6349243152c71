import { watch } from "vue";
import { createRouter, createWebHistory, type RouteLocationNormalized, type RouteRecordRaw } from "vue-router";
import { returnPath } from "./accounts/returnPath";
import { expired, userId } from "./accounts/session";
import type { MessageKey } from "./i18n";
import PlayPage from "./play/PlayPage.vue";
import NotFoundPage from "./shell/NotFoundPage.vue";

declare module "vue-router" {
  interface RouteMeta {
    title: MessageKey;
    only?: "users" | "visitors";
  }
}

const routes: RouteRecordRaw[] = [
  { path: "/", component: PlayPage, meta: { title: "nav.play" } },
  {
    path: "/login",
    component: () => import("./accounts/LoginPage.vue"),
    meta: { title: "account.logIn", only: "visitors" },
  },
  {
    path: "/register",
    component: () => import("./accounts/RegisterPage.vue"),
    meta: { title: "account.signUp", only: "visitors" },
  },
  {
    path: "/account",
    component: () => import("./accounts/AccountPage.vue"),
    meta: { title: "account.title", only: "users" },
  },
  { path: "/bots", component: () => import("./bots/BotsPage.vue"), meta: { title: "nav.bots", only: "users" } },
  {
    path: "/bots/:id(new|\\d+)",
    component: () => import("./bots/BotPage.vue"),
    props: true,
    meta: { title: "nav.bots", only: "users" },
  },
  { path: "/matches", component: () => import("./matches/MatchesPage.vue"), meta: { title: "nav.matches" } },
  { path: "/replay/file", component: () => import("./replay/FileReplayPage.vue"), meta: { title: "replay.title" } },
  {
    path: "/replay/:id(\\d+)",
    component: () => import("./replay/ReplayPage.vue"),
    props: true,
    meta: { title: "replay.title" },
  },
  { path: "/ladder", component: () => import("./ladder/LadderPage.vue"), meta: { title: "nav.ladder" } },
  { path: "/redact", component: () => import("./redact/RedactPage.vue"), meta: { title: "nav.redact" } },
  { path: "/:rest(.*)", component: NotFoundPage, meta: { title: "notFound.title" } },
];

export const router = createRouter({
  history: createWebHistory(),
  routes,
  scrollBehavior: (_to, _from, saved) => saved ?? { top: 0 },
});

const loginBefore = (page: RouteLocationNormalized) => ({ path: "/login", query: { next: page.fullPath } });

function detour(page: RouteLocationNormalized) {
  if (page.meta.only === "users" && !userId.value) return loginBefore(page);
  if (page.meta.only === "visitors" && userId.value) return returnPath(page.query.next);
}

router.beforeEach(detour);

watch(userId, async () => {
  await router.isReady();
  const page = router.currentRoute.value;
  const target = expired.value && page.meta.only !== "visitors" ? loginBefore(page) : detour(page);
  if (target) await router.replace(target);
});
