/** The player's own hero: connects the predictor to the live match. */
import { computed, watch } from "vue";
import type { LiveMatch } from "@/shared/live/match";
import { actAt, playState, roundTripMs } from "@/shared/live/play";
import { heroOf, type Aim, type PredictedHero, type RoyaleScene, type RoyaleView } from "../view";
import { autoAim } from "./autoAim";
import { Predictor } from "./predictor";
import { collisionTest, type Move } from "./walk";

export type OwnHero = ReturnType<typeof useHero>;

export function useHero(match: () => LiveMatch) {
  const seat = match().seat ?? 0;
  const scene = match().scene as RoyaleScene;
  const stats = scene.heroes[scene.characters[seat] ?? "scatter"];
  const view = () => match().view as RoyaleView;
  const charge = computed(() => (view().you?.charge ?? 0) / stats.super_cost);

  let predictor: Predictor | undefined;
  let drawn: PredictedHero | undefined;
  let move: Move = [0, 0];
  let lastStep = 0;

  function onFrame() {
    const { step, turn, paused } = match();
    const [{ you, cleared }, hero, now] = [view(), heroOf(view(), seat), performance.now()];
    // After a failure of the server, a match waits for its players. It has lost the inputs that were sent ahead, and may
    // go on from an earlier step.
    if ((!turn && !paused) || step < lastStep || !you) predictor = undefined;
    lastStep = step;
    if (!you || !hero) return;
    const snapshot = {
      ...you,
      step,
      nextDueAt: turn && playState.connection === "open" ? turn.deadline : null,
      canStand: collisionTest(scene.tiles, cleared),
      at: [hero.x, hero.y] as const,
      facing: hero.facing,
      rushing: hero.rushed > 0,
      charged: charge.value >= 1,
    };
    const traits = { cooldown: stats.cooldown, rushes: stats.name === "bruiser" || stats.name === "dasher" };
    predictor ??= new Predictor(snapshot, traits, { send: actAt, roundTripMs });
    predictor.steer(move, now);
    predictor.onFrame(snapshot, now);
  }
  watch([match, () => playState.connection === "open"], onFrame, { immediate: true });

  return {
    /** The super's charge, from 0 to 1. */
    charge,
    draw: () => (drawn = predictor?.draw(performance.now())),
    steer(wanted: Move) {
      move = wanted;
      predictor?.steer(move, performance.now());
    },
    emote: (emote: number) => predictor?.showEmote(emote, performance.now()),
    /** Attacks or casts the super. With no angle, it aims at whatever is nearest. */
    shoot(what: Aim["kind"], angle?: number) {
      if (!drawn) return;
      const reach = what === "super" ? stats.super_reach : stats.volley.reach;
      angle ??= autoAim(scene, view(), seat, [drawn.x, drawn.y], reach) ?? drawn.facing;
      predictor?.shoot(what === "super" ? "cast" : "attack", angle, performance.now());
    },
  };
}
