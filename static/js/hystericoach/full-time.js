import { html } from "../lit.js";
import { asset } from "../page.js";
import { fullTime } from "../screens/full-time.js";
import { minutesAndSeconds, t } from "../texts.js";
import { ballPicture } from "../ui/kit.js";
import { standings } from "./moments.js";
import { crest } from "./nation.js";
import { highlights } from "./replay.js";

/** @import { Team } from "../types.js" */
/** @import { View } from "./types.js" */

/** @param {View} view */
export function fullTimeScreen(view) {
  const side = (/** @type {Team} */ team) => {
    const nation = view.teams[team].nation;
    const goals = view.shots.filter((shot) => shot.team === team && shot.goal);
    return html`
      <h2>${crest(nation)}<span>${nation?.name}</span></h2>
      <p class="scorers">${goals.map((shot) => html`<time>${ballPicture()}${minutesAndSeconds(shot.at_ms)}</time>`)}</p>
    `;
  };
  const banner = (/** @type {Team} */ team) => {
    const nation = view.teams[team].nation;
    return { name: nation?.name ?? "", picture: asset(`art/crests/${nation?.crest}.svg`) };
  };
  const mentions = view.awards.map(({ key, params, ...who }) => ({
    ...who,
    title: t(`award.${key}`),
    why: t(`award.${key}.why`, params),
  }));
  const why = t(`hc.ending.${view.ending}`);
  return fullTime(view, {
    score: standings(view).score,
    why,
    side,
    banner,
    mentions,
    show: highlights(view),
  });
}
