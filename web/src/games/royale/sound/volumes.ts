/** The stored volume settings of the music and the effects. */
import { useStorage } from "@vueuse/core";

export const CHANNELS = ["music", "effects"] as const;
export type Channel = (typeof CHANNELS)[number];
export const MAX_LEVEL = 10;

const storedVolume = (channel: Channel, level: number) =>
  useStorage(`kob.royale.${channel}`, { on: true, level }, undefined, { writeDefaults: false, mergeDefaults: true });

export const volumes = { music: storedVolume("music", 5), effects: storedVolume("effects", 8) };

/** Returns a channel's gain. The curve is steeper than a straight line, so that the steps sound even. */
export function gainOf(channel: Channel) {
  const { on, level } = volumes[channel].value;
  return on && level > 0 ? Math.min(1, level / MAX_LEVEL) ** 1.7 : 0;
}
