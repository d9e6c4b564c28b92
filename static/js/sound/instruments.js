// The referee's whistle, the ball, the die and the band.

import { chain, glide, held, parts } from "./synth.js";

/** @import { Curve, Sound } from "./synth.js" */

/**
 * One blast. The pea circles the chamber, chopping both pitch and loudness on each lap.
 * @param {number} seconds
 * @returns {Sound}
 */
export const blast =
  (seconds, level = 0.32, hertz = 2850) =>
  (context, destination, time) => {
    const { gain, filter, tone, noise } = parts(context, time);
    /** @type {Curve} */
    const breath = [
      [0, hertz * 0.86],
      [0.035, hertz],
      [seconds - 0.05, hertz * 0.99],
      [seconds, hertz * 0.88],
    ];
    const laps = breath.map(([at, pitch]) => [at, 42 * (pitch / hertz) ** 3]);
    const pea = tone("triangle", /** @type {Curve} */ (laps), seconds);
    chain(tone("sine", 7.3, seconds), gain(3)).connect(pea.frequency);
    const chopped = gain(0.62);
    chain(pea, gain(0.38)).connect(chopped.gain);
    const note = tone("triangle", breath, seconds);
    chain(pea, gain(170)).connect(note.frequency);
    note.connect(chopped);
    chain(noise(seconds), filter("bandpass", breath, 3), gain(0.45), chopped);
    chain(chopped, gain(held(level, seconds)), destination);
  };

/**
 * A brief band of noise: a click, a slap or a rustle.
 * @param {number | Curve} hertz
 * @param {number} level
 * @param {number} seconds
 * @returns {Sound}
 */
export const slap =
  (hertz, level, seconds, q = 1) =>
  (context, destination, time) => {
    const { decay, filter, noise } = parts(context, time);
    chain(noise(seconds), filter("bandpass", hertz, q), decay(level, seconds), destination);
  };

/**
 * Something struck, ringing in these partials. Each is weaker and dies sooner than the last.
 * @param {(number | Curve)[]} partials
 * @param {number} level
 * @param {number} seconds
 * @returns {Sound}
 */
export const ring = (partials, level, seconds) => (context, destination, time) => {
  const { decay, tone } = parts(context, time);
  partials.forEach((hertz, index) => {
    const lasts = seconds / (1 + index * 0.35);
    chain(tone("sine", hertz, lasts), decay(level / (1 + index), lasts), destination);
  });
};

/**
 * @param {number} hertz
 * @param {number} seconds
 * @returns {Sound}
 */
export const beep =
  (hertz, seconds, level = 0.2) =>
  (context, destination, time) => {
    const { gain, tone } = parts(context, time);
    chain(tone("triangle", hertz, seconds), gain(held(level, seconds, 0.006)), destination);
  };

/**
 * A brass note: two reeds a little apart, and a bell that opens as the note is blown.
 * @param {number | Curve} hertz
 * @param {number} seconds
 * @returns {Sound}
 */
export const horn =
  (hertz, seconds, level = 0.15, brightness = 3600) =>
  (context, destination, time) => {
    const { gain, filter, tone } = parts(context, time);
    const bell = filter(
      "lowpass",
      [
        [0, 400],
        [0.06, brightness],
        [seconds, brightness * 0.45],
      ],
      4,
    );
    const vibrato = chain(tone("sine", 5.8, seconds), gain(glide(0, 30 * seconds, seconds)));
    for (const cents of [-5, 5]) {
      const reed = tone("sawtooth", hertz, seconds);
      reed.detune.value = cents;
      vibrato.connect(reed.detune);
      reed.connect(bell);
    }
    chain(bell, gain(held(level, seconds, 0.02, seconds / 3)), destination);
  };
