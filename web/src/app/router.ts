/** The site's routes, and the redirects for pages that only users or only visitors may see. */
import { watch } from "vue";
import { createRouter, createWebHistory, type RouteLocationNormalized, type RouteRecordRaw } from "vue-router";
import { returnPath } from "@/features/accounts/returnPath";
import PlayPage from "@/features/play/PlayPage.vue";
import { QUICK_MATCH, quickMatchWanted } from "@/features/play/quickMatch";
import type { MessageKey } from "@/shared/i18n";
import { refreshOwnTitles } from "@/shared/ownTitles";
import { user, userId } from "@/shared/session";
import NotFoundPage from "./shell/NotFoundPage.vue";

declare module "vue-router" {
  interface RouteMeta {
    title: MessageKey;
    /** Who may see the page, if not everyone. */
    only?: "users" | "visitors";
    /** Whether opening the page takes the user's seat from other tabs. */
    takesSeat?: boolean;
    /** Whether a reload would lose what the page shows. */
    lostOnReload?: boolean;
  }
}

const routes: RouteRecordRaw[] = [
  { path: "/", component: PlayPage, meta: { title: "nav.play", takesSeat: true } },
  { path: "/games/:name", component: PlayPage, props: true, meta: { title: "nav.play", takesSeat: true } },
  {
    path: "/rooms/:code",
    component: () => import("@/features/rooms/RoomPage.vue"),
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
    component: () => import("@/features/accounts/LoginPage.vue"),
    meta: { title: "account.logIn", only: "visitors" },
  },
  {
    path: "/register",
    component: () => import("@/features/accounts/RegisterPage.vue"),
    meta: { title: "account.signUp", only: "visitors" },
  },
  {
    path: "/settings",
    component: () => import("@/features/settings/SettingsPage.vue"),
    meta: { title: "nav.settings" },
  },
  {
    path: "/users/:id(\\d+)",
    component: () => import("@/features/profiles/ProfilePage.vue"),
    props: true,
    meta: { title: "nav.profile" },
  },
  {
    path: "/bots",
    component: () => import("@/features/bots/BotsPage.vue"),
    meta: { title: "nav.bots", only: "users" },
  },
  {
    path: "/bots/:id(new|\\d+)",
    component: () => import("@/features/bots/BotPage.vue"),
    props: true,
    meta: { title: "nav.bots", only: "users" },
  },
  { path: "/watch", component: () => import("@/features/watching/LiveListPage.vue"), meta: { title: "nav.watch" } },
  {
    path: "/watch/:id(\\d+)",
    component: () => import("@/features/watching/SpectatePage.vue"),
    props: true,
    meta: { title: "nav.watch" },
  },
  { path: "/matches", component: () => import("@/features/matches/MatchesPage.vue"), meta: { title: "nav.matches" } },
  {
    path: "/matches/device",
    component: () => import("@/features/savedMatches/SavedMatchesPage.vue"),
    props: () => ({ user: user.value }),
    meta: { title: "nav.matches", only: "users" },
  },
  {
    path: "/replay/file",
    component: () => import("@/features/replay/FileReplayPage.vue"),
    meta: { title: "replay.title", lostOnReload: true },
  },
  {
    path: "/replay/:id(\\d+)",
    component: () => import("@/features/replay/ReplayPage.vue"),
    props: true,
    meta: { title: "replay.title" },
  },
  { path: "/ladder", component: () => import("@/features/ladder/LadderPage.vue"), meta: { title: "nav.ladder" } },
  { path: "/league", component: () => import("@/features/league/LeaguePage.vue"), meta: { title: "nav.league" } },
  {
    path: "/league/:id(\\d+)",
    component: () => import("@/features/league/EntryPage.vue"),
    props: true,
    meta: { title: "nav.league" },
  },
  {
    path: "/groups",
    component: () => import("@/features/groups/GroupsPage.vue"),
    meta: { title: "nav.groups", only: "users" },
  },
  {
    path: "/join/:code",
    component: () => import("@/features/groups/JoinPage.vue"),
    props: true,
    meta: { title: "nav.groups" },
  },
  {
    path: "/groups/:id(\\d+)/sign-in-sheet",
    component: () => import("@/features/rosters/SignInSheetPage.vue"),
    props: true,
    meta: { title: "nav.groups", only: "users" },
  },
  {
    path: "/groups/:id(\\d+)/:tab?",
    component: () => import("@/features/groups/GroupPage.vue"),
    props: true,
    meta: { title: "nav.groups", only: "users" },
  },
  {
    path: "/tournaments",
    component: () => import("@/features/tournaments/TournamentsPage.vue"),
    meta: { title: "nav.tournaments" },
  },
  {
    path: "/tournaments/new",
    component: () => import("@/features/tournaments/NewTournamentPage.vue"),
    meta: { title: "nav.tournaments", only: "users" },
  },
  {
    path: "/tournaments/:id(\\d+)/projector",
    component: () => import("@/features/projector/ProjectorPage.vue"),
    props: true,
    meta: { title: "nav.tournaments" },
  },
  {
    path: "/tournaments/:id(\\d+)/:tab?",
    component: () => import("@/features/tournaments/TournamentPage.vue"),
    props: true,
    meta: { title: "nav.tournaments" },
  },
  {
    path: "/staff/:tab?",
    component: () => import("@/features/staff/StaffPage.vue"),
    props: true,
    meta: { title: "nav.staff", only: "users" },
  },
  {
    path: "/sign-in",
    component: () => import("@/features/accounts/SignInLinkPage.vue"),
    meta: { title: "account.logIn" },
  },
  { path: "/notices", component: () => import("@/features/notices/NoticesPage.vue"), meta: { title: "nav.notices" } },
  { path: "/redact", component: () => import("@/features/redact/RedactPage.vue"), meta: { title: "nav.redact" } },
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

function redirectFor(page: RouteLocationNormalized) {
  if (page.meta.only === "users" && !userId.value) return loginBefore(page.fullPath);
  if (page.meta.only === "visitors" && userId.value) return returnPath(page.query.next);
}

router.beforeEach((page) => {
  if (page.path !== "/") quickMatchWanted.value = false;
  const target = redirectFor(page);
  // Going back to the login page of a quick match must not start another.
  return target === QUICK_MATCH ? "/" : target;
});

router.afterEach(refreshOwnTitles);

watch(userId, async () => {
  await router.isReady();
  const target =
    quickMatchWanted.value && !userId.value ? loginBefore(QUICK_MATCH) : redirectFor(router.currentRoute.value);
  if (target) await router.replace(target);
});
