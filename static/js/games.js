// A game's screens are fetched when a room first shows that game.

import { asset } from "./page.js";
import { redraw } from "./stage.js";

/** @import { GameScreens } from "./types.js" */

/** @type {Map<string, GameScreens | null>} */
const loaded = new Map();

/** @param {string} name */
function loadStyles(name) {
  const link = document.createElement("link");
  link.rel = "stylesheet";
  link.href = asset(`js/${name}/screens.css`);
  document.head.append(link);
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = reject;
  });
}

/**
 * Null until they have come.
 * @param {string} name
 */
export function screensOf(name) {
  if (!loaded.has(name)) {
    loaded.set(name, null);
    Promise.all([import(`./${name}/screens.js`), loadStyles(name)]).then(
      ([module]) => {
        loaded.set(name, module.screens);
        redraw();
      },
      (error) => {
        if (error instanceof SyntaxError) throw error;
        // The line broke. A browser never asks twice for a module, so only a reload mends this.
        console.warn(error);
        setInterval(() => fetch("/healthz").then(() => location.reload(), console.warn), 3000);
      },
    );
  }
  return loaded.get(name) ?? null;
}
