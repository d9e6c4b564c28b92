import { html } from "../lit.js";
import { TEAMS } from "../people.js";
import { placeButtons } from "../screens/lobby-phone.js";
import { withOwnTurn } from "../ui/turning.js";
import { captionLine, captionOf, spectacle } from "./caption.js";
import { replayPitch } from "./replay.js";
import { livePitch } from "./reveal.js";
import { smallScoreboard } from "./scoreboard.js";
import { skipButton, verdictPrompt } from "./stoppages.js";

/** @import { You } from "../types.js" */
/** @import { View } from "./types.js" */

/** @param {View} view */
export function watcherScreen(view) {
  const frame = { ...view.pitch, quarters: withOwnTurn(0) };
  const caption = captionOf(view);
  return html`
    <main class="match hc-watcher" data-phase=${view.phase}>
      ${smallScoreboard(view)}
      <div class="arena">
        ${replayPitch(view, frame) ?? livePitch(view, frame, TEAMS)}${spectacle(view, caption)}
      </div>
      <footer>
        <div>${captionLine(caption)}</div>
        <div class="button-row">${placeButtons(view, /** @type {You} */ (view.you))}${skipButton(view)}</div>
      </footer>
    </main>
    ${verdictPrompt(view)}
  `;
}
