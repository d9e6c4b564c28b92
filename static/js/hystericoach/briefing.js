// The rules, in the few lines that a loud room will put up with.

import { html, nothing, svg } from "../lit.js";
import { asset } from "../page.js";
import { coachOf, TEAMS } from "../people.js";
import { t } from "../texts.js";
import { icon } from "../ui/icons.js";
import { shirt } from "../ui/kit.js";

/** @import { Team } from "../types.js" */
/** @import { View } from "./types.js" */

const OFFENCES = ["numbers", "directions", "touch", "showing"];

/**
 * What a coach may and may not do. Where only one team is let off, it says which.
 * @param {View} view
 * @param {Team[]} teams
 */
export function doAndDont(view, teams) {
  const bound = (/** @type {string} */ offence) =>
    teams.filter((team) => view.teams[team].fouls.some((foul) => foul === offence));
  const banned = OFFENCES.filter((offence) => bound(offence).length);
  const only = (/** @type {Team[]} */ those) =>
    those.length < teams.length
      ? html` <em class=${those[0]}>${t("hc.only", { team: those[0] })}</em>`
      : nothing;
  const passes = view.settings.passes;
  return html`
    <div class="do-dont">
      <ul class="do" aria-label=${t("hc.allowed")}>
        ${["names", "wave", "landmarks"].map((way) => html`<li>${icon("check")}<span>${t(`hc.do.${way}`)}</span></li>`)}
        <li>${icon("check")}<span>${t(`hc.do.passes.${passes}`)}</span></li>
      </ul>
      <ul class="dont" aria-label=${t("hc.not_allowed")}>
        ${banned.map((offence) => html`<li>${icon("close")}<span>${t(`hc.offence.${offence}`)}${only(bound(offence))}</span></li>`)}
      </ul>
    </div>
  `;
}

/**
 * Each coach stands behind the other team's players, facing their own.
 * @param {View} view
 * @param {boolean} turned
 */
export function whoStandsWhere(view, turned) {
  const end = (/** @type {Team} */ team) => {
    const side = (team === "red") === turned ? 1 : -1;
    const coach = -side * 235;
    return svg`
      <g class=${team}>
        ${[-44, 0, 44].map((y) => svg`<g transform="translate(${side * (y ? 105 : 135)} ${y - 8}) scale(.48)">${shirt(team, "")}</g>`)}
        <circle class="coach-spot" cx=${coach} cy="-8" r="44" />
        <image href=${asset("art/coach.svg")} x=${coach - 42} y="-52" width="84" height="84" />
        <text x=${coach} y="66">${t("hc.coach_of", { team })}</text>
        <path class="shout" d="M${coach + side * 50} -50Q${-side * 30} ${team === "red" ? -112 : -96} ${side * 70} -68" />
      </g>
    `;
  };
  const label = t("hc.stand.line", {
    red: coachOf(view, "red")?.name ?? "",
    blue: coachOf(view, "blue")?.name ?? "",
  });
  return html`
    <svg class="who-stands" viewBox="-310 -96 620 176" role="img" aria-label=${label}>
      <rect class="table" x="-66" y="-52" width="132" height="88" rx="8" />
      <path class="table-lines" d="M0-52v88M-66-28h20v40h-20M66-28h-20v40h20M0-24a16 16 0 1 0 .1 0" />
      ${TEAMS.map(end)}
    </svg>
  `;
}

/** @param {View} view */
export const rules = (view) => html`
  <ol class="steps">
    ${["card", "shout", "move", "shoot", "roll"].map((step) => html`<li>${t(`hc.rules.${step}`)}</li>`)}
  </ol>
  <h3>${t("hc.stand")}</h3>
  ${whoStandsWhere(view, false)}
  <p>${t("hc.rules.up")}</p>
  <h3>${t("hc.coaches_may")}</h3>
  ${doAndDont(view, view.you?.team ? [view.you.team] : TEAMS)}
  <p>${t("hc.rules.foul")}</p>
  <p class="quiet">${t("hc.rules.credit")}</p>
`;
