/** Finds a bot's recent losses, and the worst mistakes in them. */
import { useQueries, useQuery } from "@tanstack/vue-query";
import { useLocalStorage } from "@vueuse/core";
import { computed } from "vue";
import { positionOf, type Engine } from "@/features/analysis/engine";
import { engineUrl } from "@/features/analysis/engineFiles";
import type { GameAnalysis, Inputs } from "@/games/analysis";
import { api, unwrap } from "@/shared/api/client";
import { problemOf } from "@/shared/api/errors";
import { invalidate } from "@/shared/api/query";
import type { Json, Schemas } from "@/shared/api/types";
import { worstFirst, worstMistakes, type FoundMistake } from "./judging";
import { boardKey, gamePosition } from "./kept";

const LOSSES = 10;
/** The losses are looked for among this many pages of the bot's newest matches. */
const PAGES = 3;
const PAGE_SIZE = 100;
const REMEMBERED_LOSSES = 100;

interface Loss {
  match: Schemas["OwnMatch"];
  seat: number;
}

export interface BotMistake extends FoundMistake {
  match: Schemas["OwnMatch"];
  replay: Schemas["Replay"];
  position: Schemas["GamePosition"];
  scene: Json;
  view: Json;
}

async function fetchLosses(bot_id: number, signal: AbortSignal) {
  const losses: Loss[] = [];
  let cursor: string | null | undefined;
  for (let page = 0; page < PAGES && cursor !== null && losses.length < LOSSES; page++) {
    const query = { bot_id, cursor, limit: PAGE_SIZE };
    const { items, next } = await unwrap(api.GET("/api/v1/me/matches", { params: { query }, signal }));
    for (const match of items) {
      const seat = match.your_seats.find((each) => (match.result?.places[each] ?? 1) > 1);
      if (seat !== undefined) losses.push({ match, seat });
    }
    cursor = next;
  }
  return losses.slice(0, LOSSES);
}

/** The worst mistakes of a bot's recent losses. The list fills in as the engine gets through them. */
export function useRecentMistakes(bot: Schemas["BotSummary"], game: GameAnalysis, engine: Engine) {
  /** Oldest first. Keys name the engine's file, so a new engine analyses everything again. */
  const remembered = useLocalStorage<[key: string, FoundMistake[]][]>("kob.mistakes", [], {
    shallow: true,
    writeDefaults: false,
  });

  async function analyse({ match, seat }: Loss, replay: Schemas["Replay"], signal: AbortSignal) {
    // The time tells apart two matches that have one id, as after a backup is restored.
    const key = [engineUrl(bot.game), match.id, match.started_at, seat].join();
    const known = remembered.value.find(([each]) => each === key);
    if (known) return known[1];
    const found = worstMistakes(await engine.analyse(positionOf(replay, game), signal), seat);
    remembered.value = [...remembered.value.slice(1 - REMEMBERED_LOSSES), [key, found]];
    return found;
  }

  async function mistakesOf(loss: Loss, signal: AbortSignal): Promise<BotMistake[]> {
    const params = { path: { match_id: loss.match.id } };
    const replay = await unwrap(api.GET("/api/v1/matches/{match_id}/replay", { params, signal })).catch((error) => {
      // The league deletes old games as it plays.
      if (problemOf(error).code !== "no_such_match") throw error;
    });
    if (!replay) return [];
    const { record, scene, frames } = replay;
    return (await analyse(loss, replay, signal)).map((found) => {
      const position = gamePosition(record, record.inputs.slice(0, found.step - 1) as Inputs, loss.seat);
      return { ...found, match: loss.match, replay, position, scene, view: frames[found.step - 1] ?? {} };
    });
  }

  const { state: losses } = useQuery({
    queryKey: ["losses", bot.id],
    queryFn: ({ signal }) => fetchLosses(bot.id, signal),
  });
  const analyses = useQueries({
    queries: computed(() =>
      (losses.data ?? []).map((loss) => ({
        queryKey: ["mistakes", loss.match.id, loss.seat],
        queryFn: ({ signal }: { signal: AbortSignal }) => mistakesOf(loss, signal),
      })),
    ),
    shallow: true,
  });
  const mistakes = computed(() => {
    const all = analyses.value.flatMap(({ data }) => data ?? []).sort(worstFirst);
    const keys = all.map(boardKey);
    // A bot that uses no chance repeats its mistakes.
    return all.filter((each, index) => keys.indexOf(boardKey(each)) === index);
  });
  const done = computed(() => analyses.value.filter(({ isPending }) => !isPending).length);
  const error = computed(() => analyses.value.find((each) => each.error)?.error);
  const retry = () => invalidate(["mistakes"]);
  return { losses, mistakes, done, error, retry };
}
