/** The formations that the server offers, and the user's choice among them. */
import { useStorage } from "@vueuse/core";
import { computed } from "vue";
import { api, unwrap } from "@/shared/api/client";
import { ARMIES, type Army, type FormationScene, type FormationView } from "./view";

export type Formation = { name: string; places: [x: number, y: number][] };
export type Menu = { scene: FormationScene; tick_ms: number } & Record<Army, [Formation, ...Formation[]]>;

export async function loadMenu(game: string) {
  return (await unwrap(api.GET("/api/v1/menu", { params: { query: { game } } }))) as Menu;
}

/** Keeps each army's chosen formation in storage. A name that the server does not offer gives way to the default. */
export function useChosenFormations(menu: Menu) {
  function choiceOf(army: Army) {
    const name = useStorage(`kob.formation.${army}`, "", undefined, { writeDefaults: false });
    return computed({
      get: () => menu[army].find((formation) => formation.name === name.value) ?? menu[army][0],
      set: (formation) => (name.value = formation.name),
    });
  }

  const chosen = { left: choiceOf("left"), right: choiceOf("right") };
  const options = computed(() => ({ left: chosen.left.value.name, right: chosen.right.value.name }));
  const preview = computed<FormationView>(() => ({
    units: ARMIES.flatMap((army) => chosen[army].value.places).map(([x, y]) => [x, y, null, null]),
    winner: null,
  }));
  return { chosen, options, preview };
}
