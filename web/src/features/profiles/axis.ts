/** Chooses the ticks of a chart's axis. */

const MOST_GAPS = 4;

/** Round numbers, evenly spaced and rising, that span `low` to `high`. */
export function axisTicks(low: number, high: number): number[] {
  const least = Math.max(1, (high - low) / MOST_GAPS);
  const power = 10 ** Math.floor(Math.log10(least));
  const gap = power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
  const first = Math.floor(low / gap);
  const gaps = Math.max(1, Math.ceil(high / gap) - first);
  return Array.from({ length: gaps + 1 }, (_, index) => (first + index) * gap);
}
