import { watch } from "vue";
import { createRouter, createWebHistory, type RouteLocationNormalized, type RouteRecordRaw } from "vue-router";
import { returnPath } from "./accounts/returnPath";
import { user, userId } from "./accounts/session";
import type { MessageKey } from "./i18n";
import PlayPage from "./play/PlayPage.vue";
import { QUICK_MATCH, quickMatchWanted } from "./play/quickMatch";
import NotFoundPage from "./shell/NotFoundPage.vue";

declare module "vue-router" {
  interface RouteMeta {
    title: MessageKey;
    only?: "users" | "visitors";
    takesSeat?: boolean;
    lostOnReload?: boolean;
  }
}

const routes: RouteRecordRaw[] = [
  { path: "/", component: PlayPage, meta: { title: "nav.play", takesSeat: true } },
  { path: "/games/:name", component: PlayPage, props: true, meta: { title: "nav.play", takesSeat: true } },
  {
    path: "/rooms/:code",
    component: () => import("./rooms/RoomPage.vue"),
    props: true,
    meta: { title: "nav.play", takesSeat: true },
  },
  {
    path: QUICK_MATCH,
    component: PlayPage,
    meta: { title: "nav.play", only: "users" },
    beforeEnter() {
      quickMatchWanted.value = true;
      return "/";
    },
  },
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
  { path: "/settings", component: () => import("./settings/SettingsPage.vue"), meta: { title: "nav.settings" } },
  {
    path: "/users/:id(\\d+)",
    component: () => import("./profiles/ProfilePage.vue"),
    props: true,
    meta: { title: "nav.profile" },
  },
  { path: "/bots", component: () => import("./bots/BotsPage.vue"), meta: { title: "nav.bots", only: "users" } },
  {
    path: "/bots/:id(new|\\d+)",
    component: () => import("./bots/BotPage.vue"),
    props: true,
    meta: { title: "nav.bots", only: "users" },
  },
  { path: "/watch", component: () => import("./watching/LiveListPage.vue"), meta: { title: "nav.watch" } },
  {
    path: "/watch/:id(\\d+)",
    component: () => import("./watching/SpectatePage.vue"),
    props: true,
    meta: { title: "nav.watch" },
  },
  { path: "/matches", component: () => import("./matches/MatchesPage.vue"), meta: { title: "nav.matches" } },
  {
    path: "/matches/device",
    component: () => import("./device/DevicePage.vue"),
    props: () => ({ user: user.value }),
    meta: { title: "nav.matches", only: "users" },
  },
  {
    path: "/replay/file",
    component: () => import("./replay/FileReplayPage.vue"),
    meta: { title: "replay.title", lostOnReload: true },
  },
  {
    path: "/replay/:id(\\d+)",
    component: () => import("./replay/ReplayPage.vue"),
    props: true,
    meta: { title: "replay.title" },
  },
  { path: "/ladder", component: () => import("./ladder/LadderPage.vue"), meta: { title: "nav.ladder" } },
  { path: "/league", component: () => import("./league/LeaguePage.vue"), meta: { title: "nav.league" } },
  {
    path: "/league/:id(\\d+)",
    component: () => import("./league/EntryPage.vue"),
    props: true,
    meta: { title: "nav.league" },
  },
  { path: "/notices", component: () => import("./notices/NoticesPage.vue"), meta: { title: "nav.notices" } },
  { path: "/redact", component: () => import("./redact/RedactPage.vue"), meta: { title: "nav.redact" } },
  { path: "/:rest(.*)", component: NotFoundPage, meta: { title: "notFound.title" } },
];

export const router = createRouter({
  history: createWebHistory(),
  routes,
  // A new bot's first save changes the address, but not the page.
  scrollBehavior: (to, from, saved) =>
    saved ?? (from.path === "/bots/new" && to.matched[0] === from.matched[0] ? false : { top: 0 }),
});

const loginBefore = (next: string) => ({ path: "/login", query: { next } });

function detour(page: RouteLocationNormalized) {
  if (page.meta.only === "users" && !userId.value) return loginBefore(page.fullPath);
  if (page.meta.only === "visitors" && userId.value) return returnPath(page.query.next);
}

router.beforeEach((page) => {
  if (page.path !== "/") quickMatchWanted.value = false;
  const target = detour(page);
  // Going back to the login page of a quick match is no wish for another.
  return target === QUICK_MATCH ? "/" : target;
});

watch(userId, async () => {
  await router.isReady();
  const target = quickMatchWanted.value && !userId.value ? loginBefore(QUICK_MATCH) : detour(router.currentRoute.value);
  if (target) await router.replace(target);
});
