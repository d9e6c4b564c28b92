// The stands: shouts for a stoppage, and a rumble for play.

import { chain, glide, parts, recording, scatter } from "./synth.js";

/** @import { Curve, Sound } from "./synth.js" */

const THROATS = 12;

/**
 * Many throats and their breath, each with its own pitch and timing, shaped into one vowel.
 * @param {{pitch: Curve, formants: (number | Curve)[], loudness: Curve, breath: number}} shout
 * @returns {Sound}
 */
const chorus =
  ({ pitch, formants, loudness, breath }) =>
  (context, destination, time) => {
    const { gain, filter, tone, noise } = parts(context, time);
    const seconds = loudness[loudness.length - 1][0];
    const random = scatter(formants.length + pitch.length);
    const throats = gain(1 / Math.sqrt(THROATS));
    // Steady pitches would sound like an organ.
    const rough = chain(noise(seconds), filter("lowpass", 28), gain(2600));
    const against = rough.connect(gain(-1));
    for (let index = 0; index < THROATS; index++) {
      const register = 2 ** (1.3 * ((index + random()) / THROATS) - 0.5);
      const pace = 0.75 + random() * 0.5;
      const own = pitch.map(([at, hertz]) => [at * pace, hertz * register]);
      const throat = tone("sawtooth", /** @type {Curve} */ (own), seconds);
      throat.frequency.automationRate = throat.detune.automationRate = "k-rate";
      (index % 2 ? rough : against).connect(throat.detune);
      throat.connect(throats);
    }
    chain(noise(seconds), filter("lowpass", 3000), gain(breath), throats);
    const mouth = gain(loudness);
    formants.forEach((hertz, index) => {
      chain(throats, filter("bandpass", hertz, 3), gain(0.7 ** index), mouth);
    });
    mouth.connect(destination);
  };

export const handclaps = recording(2, (samples, rate) => {
  const random = scatter(2);
  const length = Math.floor(rate * 0.02);
  for (let clap = 0; clap < 170; clap++) {
    const start = Math.floor(random() * samples.length);
    const strength = 0.2 + 0.6 * random() ** 2;
    for (let index = 0; index < length; index++) {
      const fading = strength * Math.exp((-6 * index) / length);
      samples[(start + index) % samples.length] += (random() * 2 - 1) * fading;
    }
  }
});

/** @type {Sound} */
export function applause(context, destination, time) {
  const { gain, filter, noise } = parts(context, time);
  const swell = gain([
    [0, 0],
    [0.4, 1],
    [1.6, 0.8],
    [3, 0],
  ]);
  chain(noise(3, handclaps), filter("bandpass", 1700, 0.8), swell, destination);
}

// biome-ignore format: a curve reads best on one line
export const roar = chorus({
  pitch: [[0, 210], [0.3, 330], [1.6, 320], [3.4, 230]],
  formants: [glide(560, 820, 0.3), glide(1800, 1300, 0.4), 2700],
  loudness: [[0, 0], [0.2, 0.46], [1.5, 0.42], [2.5, 0.14], [3.5, 0]],
  breath: 4,
});

// biome-ignore format: a curve reads best on one line
export const groan = chorus({
  pitch: [[0, 235], [0.2, 245], [1.6, 125]],
  formants: [glide(700, 450, 1.5), glide(1100, 780, 1.5)],
  loudness: [[0, 0], [0.16, 0.62], [0.8, 0.5], [1.7, 0]],
  breath: 1.5,
});

// biome-ignore format: a curve reads best on one line
export const ooh = chorus({
  pitch: [[0, 175], [0.5, 290], [1.3, 215]],
  formants: [glide(330, 420, 0.5), 800],
  loudness: [[0, 0], [0.4, 0.46], [0.75, 0.38], [1.4, 0]],
  breath: 1.5,
});

/**
 * The endless rumble. It lies below the band that carries speech, 300 to 3400 Hz, with a little
 * air above it for speakers that have no bass. Returns the control for its level, from 0 to 1.
 * @param {BaseAudioContext} context
 * @param {AudioNode} destination
 */
export function bed(context, destination) {
  const { gain, filter, tone, noise } = parts(context, context.currentTime);
  const hiss = noise();
  const waves = gain(0.75);
  const low = () => filter("lowpass", 215, 0);
  const high = () => filter("highpass", 5200, 0);
  chain(hiss, filter("highpass", 90), low(), low(), low(), waves);
  chain(hiss, high(), high(), filter("lowpass", 6500), gain(0.012), waves);
  for (const hertz of [0.13, 0.31]) chain(tone("sine", hertz), gain(0.12)).connect(waves.gain);
  const fader = gain(0);
  chain(waves, fader, destination);
  return (/** @type {number} */ level) => {
    fader.gain.setTargetAtTime(level * 0.42, context.currentTime, 0.5);
  };
}
