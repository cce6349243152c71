/** Opens record files as the page does with no server, with the real engines. Most are damaged, from a seed. */
import { beforeAll, expect, test, vi } from "vitest";
import { recordWithFrames } from "@/shared/api/carriedFrames";
import { hasCode } from "@/shared/api/errors";
import { readRecordFile, replayOnServer } from "@/shared/api/recordFile";
import type { Schemas } from "@/shared/api/types";
import { offlineReplay } from "./offlineReplay";

vi.mock("@/shared/i18n", () => ({ inBothLanguages: (key: string) => ({ en: key, zh: key }), addMessages: vi.fn() }));
vi.mock("@/shared/api/client", () => ({}));
vi.mock("@/games/catalog", () => {
  const analyses = import.meta.glob<object>("../../games/*/analysis.ts");
  return { loadGame: async (game: string) => ({ ...(await analyses[`../../games/${game}/analysis.ts`]?.()) }) };
});
vi.mock("@/features/analysis/engineFiles", () => {
  const files = import.meta.glob("../../../../games/*/engine.wasm", {
    query: "?url&inline",
    import: "default",
    eager: true,
  });
  return { engineUrl: (game: string) => files[`../../../../games/${game}/engine.wasm`] };
});

/** Runs the worker's script on this thread, since Node has no Web Workers. */
class InlineWorker {
  onmessage?: (event: { data: unknown }) => void;
  onerror?: (error: unknown) => void;
  terminate() {}
  async postMessage(data: unknown) {
    vi.stubGlobal("postMessage", (answer: unknown) => this.onmessage?.({ data: answer }));
    vi.resetModules();
    await vi.importActual("@/features/analysis/engine.worker");
    try {
      onmessage?.call(window, new MessageEvent("message", { data }));
    } catch (error) {
      this.onerror?.(error);
    }
  }
}

const CASES = 1000;
const DEEP = "[".repeat(100_000) + "]".repeat(100_000);
const ODD_VALUES = [
  ...["null", "true", "-1", "0", "1", "1.5", "15", "4294967297", "1e999", "[]", "[2]", "[7,7]", "{}", DEEP],
  ...['""', '"2"', '"resign"', '"constructor"', '"\\ud800"', '{"toString":1}', `"${"1".repeat(182)}"`],
];
const ODD_TEXT = ['"', "\\", "{", "}", "[", "]", ",", "\0", "\ufeff", "\r\n", "9", "A", ""];

const showcases = import.meta.glob<string>("../../../../games/{snake,gomoku}/showcase.jsonl", {
  query: "?raw",
  import: "default",
  eager: true,
});
/** Each game's record, without frames and with them. */
const samples: string[] = [];

let state = 1;
const below = (limit: number) => (state = (state * 48271) % 2147483647) % limit;
const oneOf = <Item>(items: Item[]) => items[below(items.length)] as Item;

/** Replace or drop a value at any depth. */
function withOddValue(text: string) {
  const record = JSON.parse(text);
  record.setup.options = { ...record.setup.options, ...oneOf([{}, {}, { map: null }, { opening: [] }]) };
  let [parent, key] = [record, oneOf(Object.keys(record))];
  while (typeof parent[key] === "object" && Object.keys(parent[key] ?? {}).length && below(4))
    [parent, key] = [parent[key], oneOf(Object.keys(parent[key]))];
  parent[key] = below(8) ? "ODD" : undefined;
  return JSON.stringify(record).replace('"ODD"', oneOf(ODD_VALUES));
}

function withOddText(text: string) {
  const start = below(text.length);
  return text.slice(0, start) + oneOf(ODD_TEXT) + text.slice(start + oneOf([0, 1, 1, 30, text.length]));
}

const read = (text: string) => readRecordFile(new File([text], "record.json"));
const open = async (text: string) => offlineReplay((await read(text)).entries[0]);

/** Check what the viewer shows of a record, or counts with. */
function expectShowable({ record: { setup, players, inputs, result }, frames }: Schemas["Replay"]) {
  expect(frames).toHaveLength(inputs.length + 1);
  for (const bySeat of [players, result.places, result.scores, result.causes]) expect(bySeat.length).toBe(setup.seats);
  expect(Number.isInteger(result.steps) && result.steps >= 0).toBe(true);
  for (const { name, bot, version } of players)
    expect([typeof name, typeof (bot ?? ""), typeof (version ?? 1)]).toEqual(["string", "string", "number"]);
}

beforeAll(async () => {
  vi.stubGlobal("window", globalThis).stubGlobal("onmessage", null).stubGlobal("Worker", InlineWorker);
  for (const lines of Object.values(showcases)) {
    const plain = lines.split("\n")[0] ?? "";
    samples.push(plain, JSON.stringify(await recordWithFrames(await open(plain))));
  }
});

test("records are found however the file holds them", async () => {
  const records = samples.map((sample) => JSON.parse(sample));
  expect(records).toHaveLength(4);
  records[0].players[0].name = '张三 😀 "}] \\';
  const lines = records.map((record) => `\ufeff${JSON.stringify(record, null, 1)}\r\n`).join("");
  for (const text of [lines, JSON.stringify(records), JSON.stringify({ records })])
    expect((await read(text)).entries).toEqual(records);
  for (const record of records) expectShowable(await offlineReplay(record));
});

test("a damaged file gives a replay that can be shown, or a refusal", { timeout: 120_000 }, async () => {
  let shown = 0;
  for (let number = 0; number < CASES; number++) {
    const text = oneOf([withOddValue, withOddValue, withOddText])(oneOf(samples));
    const replay = await open(text).catch((error) => {
      if (!hasCode(error, "replay.damaged") && !hasCode(error, "replay.needsServer")) throw error;
    });
    if (!replay) continue;
    expectShowable(replay);
    shown++;
  }
  expect(shown).toBeGreaterThan(CASES / 20);
});

test("a record that is nested too deeply to be sent is called damaged", async () => {
  const refusal = replayOnServer(await read(`{"setup":${DEEP}}`), 0);
  await expect(refusal).rejects.toThrow("replay.damaged");
});

test("a file in UTF-16 is refused for its encoding", async () => {
  const file = new File([Uint16Array.from(`\ufeff${samples[0]}`, (character) => character.charCodeAt(0))], "a.json");
  await expect(readRecordFile(file)).rejects.toThrow("replay.notUtf8");
});
