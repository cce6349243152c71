/** Deadlines and durations, in the viewer's language and time zone. */
import { locale } from "@/shared/i18n";

const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
] as const;

/** Format a moment as "Fri, Jan 8, 2027, 23:59 GMT+8". The clock has 24 hours, since "12:00 AM" misleads. */
export const zonedTime = (moment: string | Date, second?: "2-digit") =>
  new Date(moment).toLocaleString(locale.value, {
    ...{ weekday: "short", year: "numeric", month: "short", day: "numeric" },
    ...{ hour: "2-digit", minute: "2-digit", second, hourCycle: "h23", timeZoneName: "short" },
  });

/** Format a duration by its largest unit and, unless it is `rough`, the next. */
export function duration(seconds: number, rough = false): string {
  const index = UNITS.findIndex(([, size]) => seconds >= size || size === 1);
  let rest = Math.max(0, seconds);
  const parts = UNITS.slice(index, index + (rough ? 1 : 2)).flatMap(([unit, size], place) => {
    const count = rough ? Math.round(rest / size) : Math.floor(rest / size);
    rest %= size;
    return count || !place ? count.toLocaleString(locale.value, { style: "unit", unit, unitDisplay: "long" }) : [];
  });
  return parts.join(" ");
}

/** Return the value of a `datetime-local` input. `new Date(value)` reads it back. */
export function localInput(moment: string | number | Date): string {
  const time = new Date(moment);
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/** Return 23:59 on the day that is so many days after a moment. */
export function endOfDay(from: string | number, days: number): Date {
  const time = new Date(from);
  time.setDate(time.getDate() + days);
  time.setHours(23, 59, 0, 0);
  return time;
}
