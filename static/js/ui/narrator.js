// What a screen reader hears. The region lasts, since one that appears already filled is not read.

const KEPT = 12;
// Lines name people, and the page may outlast them: a guest is removed, or a café's group goes.
const KEPT_MS = 60_000;

const region = document.createElement("div");
region.className = "unseen narration";
region.setAttribute("role", "log");
document.body.append(region);

/** @type {Map<string, string>} */
const lastSaid = new Map();

/**
 * Say this, unless this topic has had its line for this occasion.
 * @param {string} topic
 * @param {string} text
 */
export function narrate(topic, text, occasion = text) {
  if (lastSaid.get(topic) === occasion) return;
  lastSaid.set(topic, occasion);
  if (!text) return;
  const line = Object.assign(document.createElement("p"), { textContent: text });
  region.append(line);
  setTimeout(() => line.remove(), KEPT_MS);
  if (region.childElementCount > KEPT) region.firstElementChild?.remove();
}
