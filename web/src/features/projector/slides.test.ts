import { expect, test } from "vitest";
import { bracketAround } from "./bracket";
import { indexOfKey, inShowOrder, skipAhead, skipBack, slidesOf, type Pairing, type Standing } from "./slides";

/** Play a knockout of entries 1 to `count`. Those past the first half of the bracket's places meet the first ones. */
function knockout(count: number, firstWins: (round: number, slot: number) => boolean): Pairing[] {
  const pairings: Pairing[] = [];
  function play(round: number, slot: number, first: number, second: number | null, third_place = false) {
    const won = !second || firstWins(round, slot);
    const games = second ? (won ? 2 : 4) : 0;
    const winner = won ? first : second;
    const result = { points: won ? [2, 0] : [1, 3], games, games_played: games, winner };
    const decided_by = second ? "games" : "bye";
    pairings.push({ id: 1, round, slot, third_place, first, second, finished: true, decided_by, ...result });
    return { winner, loser: won ? Number(second) : first };
  }
  const half = 2 ** Math.ceil(Math.log2(count) - 1);
  let left = Array.from({ length: half }, (_, n) => play(1, n, n + 1, half + n < count ? half + n + 1 : null));
  for (let round = 2; left.length > 1; round++) {
    const before = left;
    const side = (slot: number, who: "winner" | "loser") => Number(before[slot]?.[who]);
    left = before
      .slice(before.length / 2)
      .map((_, n) => play(round, n, side(2 * n, "winner"), side(2 * n + 1, "winner")));
    if (left.length === 1 && count > 3) play(round, 1, side(0, "loser"), side(1, "loser"), true);
  }
  return pairings;
}

const ranking = (ranks: (number | null)[]) => ranks.map((rank, entry_id) => ({ rank, entry_id }) as Standing);
const showOf = (pairings: Pairing[]) =>
  slidesOf({ format: "knockout", status: "finished", standings: ranking([1, 2, 3, 4]) }, pairings);

test.each([2, 3, 4, 5, 8, 13, 40])("a bracket of %i looks the same whatever happens from its match on", (count) => {
  const played = knockout(count, () => true);
  const order = inShowOrder(played);
  for (const [index, current] of order.entries()) {
    const seen = order.slice(0, index);
    const other = knockout(count, (round, slot) => seen.some((each) => each.round === round && each.slot === slot));
    const bracket = bracketAround(played, current);
    expect(bracketAround(other, inShowOrder(other)[index] as Pairing)).toEqual(bracket);
    const boxes = [...bracket.columns.flat(), bracket.thirdPlace];
    expect(boxes.filter((box) => box?.current).map((box) => box?.sides)).toEqual([[current.first, current.second]]);
    expect(bracket.columns[0]?.length).toBeLessThanOrEqual(4);
  }
});

test("byes have no slides, and the final follows the match for third place", () => {
  const brackets = showOf(knockout(5, () => true)).filter((slide) => slide.kind === "bracket");
  expect(brackets.map((slide) => slide.key)).toEqual(["1-0", "2-0", "2-1", "3-1", "3-0"]);
});

test("the show stops before a match that is being played, and a later place falls back to there", () => {
  const pairings = knockout(4, () => true).map((each, index) => ({ ...each, finished: index !== 1 }));
  const slides = showOf(pairings);
  expect(slides.at(-1)?.key).toBe("1-1");
  const keys = ["2-0.result", "podium.3", "1-0.9", "nonsense"];
  expect(keys.map((key) => slides[indexOfKey(slides, key)]?.key)).toEqual(["1-1", "1-1", "1-0", "title"]);
});

test("a walkover shows none of its games, and no score in the bracket", () => {
  const pairings = knockout(3, () => true).map((each): Pairing =>
    each.slot || each.round > 1 ? each : { ...each, decided_by: "walkover" },
  );
  const kinds = showOf(pairings).flatMap((slide) => (slide.match === "1-0" ? [slide.kind] : []));
  expect(kinds).toEqual(["bracket", "versus", "result"]);
  expect(bracketAround(pairings, pairings[2] as Pairing).columns[0]?.[0]).toMatchObject({
    winner: 1,
    points: undefined,
  });
});

test("skips lead to a match's result, the next round, and back to their starts", () => {
  const slides = showOf(knockout(4, () => true));
  const from = (key: string, skip: typeof skipAhead, span: "match" | "round") =>
    slides[skip(slides, indexOfKey(slides, key), span)]?.key;
  expect(from("1-0.1", skipAhead, "match")).toBe("1-0.result");
  expect(from("1-0.result", skipAhead, "match")).toBe("1-1");
  expect(from("1-0.1", skipAhead, "round")).toBe("2-1");
  expect(from("1-1.2", skipBack, "match")).toBe("1-1");
  expect(from("2-1", skipBack, "round")).toBe("1-0");
  expect(from("title", skipBack, "round")).toBe("title");
});

test("standings come from the bottom up, shared ranks together, and without the disqualified", () => {
  const standings = ranking([1, 1, 3, 4, 4, 6, 7, 8, 9, 10, 11, 12, null]);
  const slides = slidesOf({ format: "swiss", status: "finished", standings }, []);
  expect(slides[skipAhead(slides, 0, "round")]?.key).toBe("standings");
  const shown = slides.map((slide) =>
    "rows" in slide ? slide.rows.flatMap(({ rank }) => (rank >= slide.from ? [rank] : [])).join() : slide.kind,
  );
  expect(shown.slice(0, 4)).toEqual(["title", "11,12", "", "10"]);
  expect(shown.slice(-5)).toEqual(["6,7,8,9,10", "4,4,6,7,8,9,10", "", "3", "1,1,3"]);
  expect(slidesOf({ format: "swiss", status: "running", standings }, [])).toHaveLength(1);
});
