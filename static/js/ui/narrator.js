// What a screen reader hears. The region lasts, since one that appears already filled is not read.

const KEPT = 4;

const region = document.createElement("div");
region.className = "unseen narration";
region.setAttribute("role", "log");
document.body.append(region);

/** @type {Map<string, string>} */
const lastSaid = new Map();

/**
 * Say this, unless it is what was last said on the same topic.
 * @param {string} topic
 * @param {string} text
 */
export function narrate(topic, text) {
  if (lastSaid.get(topic) === text) return;
  lastSaid.set(topic, text);
  if (!text) return;
  region.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (region.childElementCount > KEPT) region.firstElementChild?.remove();
}
