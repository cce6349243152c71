/** The player's own hero: connects the predictor to the live match. */
import { computed, watch } from "vue";
import type { LiveMatch } from "@/shared/live/match";
import { actAt, playState, roundTripMs } from "@/shared/live/play";
import { heroOf, type Aim, type Own, type RoyaleScene, type RoyaleView } from "../view";
import { Predictor } from "./predictor";
import { autoAim } from "./target";
import { groundOf, type Move } from "./walk";

export type OwnHero = ReturnType<typeof useHero>;

export function useHero(match: () => LiveMatch) {
  const seat = match().seat ?? 0;
  const scene = match().scene as RoyaleScene;
  const kind = scene.heroes[scene.characters[seat] ?? "scatter"];
  const view = () => match().view as RoyaleView;
  const charge = computed(() => (view().you?.charge ?? 0) / kind.super_cost);

  let predictor: Predictor | undefined;
  let drawn: Own | undefined;
  let move: Move = [0, 0];
  let heardStep = 0;

  function hear() {
    const { step, turn } = match();
    const [{ you, cleared }, hero, now] = [view(), heroOf(view(), seat), performance.now()];
    // After a failure of the server, a match may go on from an earlier step.
    if (step < heardStep || !you) predictor = undefined;
    heardStep = step;
    if (!you || !hero) return;
    const report = {
      ...you,
      step,
      nextDueAt: turn && playState.connection === "open" ? turn.deadline : null,
      fits: groundOf(scene.tiles, cleared),
      at: [hero.x, hero.y] as const,
      facing: hero.facing,
      rushing: hero.rushed > 0,
      charged: charge.value >= 1,
    };
    const traits = { cooldown: kind.cooldown, rushes: kind.name === "bruiser" || kind.name === "dasher" };
    predictor ??= new Predictor(report, traits, { send: actAt, roundTripMs });
    predictor.steer(move, now);
    predictor.hear(report, now);
  }
  watch([match, () => playState.connection === "open"], hear, { immediate: true });

  return {
    /** The super's charge, from 0 to 1. */
    charge,
    draw: () => (drawn = predictor?.draw(performance.now())),
    steer: (wanted: Move) => predictor?.steer((move = wanted), performance.now()),
    emote: (emote: number) => predictor?.showEmote(emote, performance.now()),
    /** Attacks or casts the super. With no angle, it aims at whatever is nearest. */
    shoot(what: Aim["kind"], angle?: number) {
      if (!drawn) return;
      const reach = what === "super" ? kind.super_reach : kind.volley.reach;
      angle ??= autoAim(scene, view(), seat, [drawn.x, drawn.y], reach) ?? drawn.facing;
      predictor?.shoot(what === "super" ? "cast" : "attack", angle, performance.now());
    },
  };
}
