import { html } from "../lit.js";
import { nameOf } from "../people.js";
import { fullTime } from "../screens/match.js";
import { minutesAndSeconds, t } from "../texts.js";
import { ballPicture } from "../ui/kit.js";
import { standings } from "./moments.js";
import { crest } from "./nation.js";

/** @import { Team } from "../types.js" */
/** @import { View } from "./types.js" */

/** @param {View} view */
export function fullTimeScreen(view) {
  const side = (/** @type {Team} */ team) => {
    const nation = view.teams[team].nation;
    const goals = view.shots.filter((shot) => shot.team === team && shot.goal);
    return html`
      <h2>${crest(nation)}${nation?.name}</h2>
      <ol class="scorers">
        ${goals.map((shot) => {
          const name = shot.shooter ? nation?.names[shot.shooter - 1] : t("hc.by_penalty");
          return html`
            <li>
              ${ballPicture()}<time>${minutesAndSeconds(shot.at_ms)}</time>
              <span>${name} <small><bdi>${nameOf(view, shot.roller)}</bdi></small></span>
            </li>
          `;
        })}
      </ol>
    `;
  };
  return fullTime(view, { score: standings(view).score, why: t(`hc.ending.${view.ending}`), side });
}
