/** The audio graph that the music and the effects play through. */
import { useDocumentVisibility } from "@vueuse/core";
import { effectScope, watch } from "vue";
import { audioContext, soundOn } from "@/shared/sound/cues";
import { CHANNELS, gainOf, type Channel } from "./volumes";

/** Builds a fader for each channel, and a limiter so that many sounds at once do not clip. */
export function buildMixer(context: BaseAudioContext): Record<Channel, GainNode> {
  const limiter = new DynamicsCompressorNode(context, { threshold: -12, knee: 6, ratio: 20, attack: 0.001 });
  const lowPass = new BiquadFilterNode(context, { type: "lowpass", frequency: 7000 });
  lowPass.connect(limiter).connect(context.destination);
  const fader = (channel: Channel) => {
    const node = new GainNode(context, { gain: gainOf(channel) });
    node.connect(lowPass);
    return node;
  };
  return { music: fader("music"), effects: fader("effects") };
}

let mixer: ReturnType<typeof buildMixer> | undefined;
const effectiveGain = (channel: Channel) => (soundOn.value && !document.hidden ? gainOf(channel) : 0);

// Sounds that are already playing must follow the settings too.
effectScope(true).run(() =>
  watch([useDocumentVisibility(), () => CHANNELS.map(effectiveGain)], () => {
    for (const channel of CHANNELS)
      mixer?.[channel].gain.setTargetAtTime(effectiveGain(channel), mixer[channel].context.currentTime, 0.02);
  }),
);

/** Returns a channel's output node. There is none before the first gesture, or while the channel cannot be heard. */
export function outputOf(channel: Channel) {
  const context = audioContext();
  return context && effectiveGain(channel) ? (mixer ??= buildMixer(context))[channel] : undefined;
}
