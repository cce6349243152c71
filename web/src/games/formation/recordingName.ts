/** Names the file that a battle is saved to. */

/** Returns a file name made of the local time, from the year down to the second. */
export function recordingName(now: Date) {
  const parts = [
    now.getFullYear(),
    now.getMonth() + 1,
    now.getDate(),
    now.getHours(),
    now.getMinutes(),
    now.getSeconds(),
  ];
  return `${parts.map((part) => String(part).padStart(2, "0")).join("-")}.json`;
}
