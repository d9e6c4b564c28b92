// People's comic faces. The host draws each face and mood as one small picture.

import { html, nothing } from "../app/lit.js";
import { asset } from "../app/page.js";
import { stateOf } from "../app/state.js";

/** @typedef {"plain" | "shouting" | "lost" | "delighted" | "caught"} Mood */

/** @type {Mood[]} */
const MOODS = ["plain", "shouting", "lost", "delighted", "caught"];

/**
 * The picture is square.
 * @param {string} name A person's `face`.
 * @param {Mood} [mood]
 */
export const faceUrl = (name, mood = "plain") => asset(`faces/${name}/${mood}.svg`);

/**
 * 1em square. It says nothing to a screen reader, so put a name beside it.
 * @param {string | null | undefined} name A person's `face`.
 * @param {Mood} [mood]
 */
export const face = (name, mood = "plain") =>
  name
    ? html`<img class="comic-face" src=${faceUrl(name, mood)} alt="" draggable="false" />`
    : nothing;

/** @returns {Map<string, HTMLImageElement[]>} */
const newStock = () => new Map();

/**
 * Fetch these people's moods ahead of time, so that none comes up blank. Stock few: Chromium
 * visits every SVG picture that a page holds after each of its tasks.
 * @param {object} owner They are kept for as long as it lives.
 * @param {{face: string}[]} people
 */
export function stockMoods(owner, people) {
  const stock = stateOf(owner, newStock);
  for (const { face: name } of people) {
    if (stock.has(name)) continue;
    const fetched = MOODS.map((mood) => Object.assign(new Image(), { src: faceUrl(name, mood) }));
    stock.set(name, fetched);
  }
}
