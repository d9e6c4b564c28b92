import { html } from "../lit.js";
import { TEAMS } from "../people.js";
import { t } from "../texts.js";
import { chip, choiceRow, configure, numberRow, settingRow } from "../ui/choices.js";

/** @import { Junior, View } from "./types.js" */

/** @type {(keyof Junior)[]} */
const JUNIOR_SWITCHES = ["names", "numbers", "directions", "touch", "overlay"];

/** @param {View} view */
export function settingsSheet({ settings }) {
  const choice = (/** @type {string} */ name, /** @type {unknown[]} */ values) =>
    choiceRow("hc.setting", settings, name, values);
  const junior = (/** @type {keyof Junior} */ name) =>
    settingRow(
      t(`hc.junior.${name}`),
      TEAMS.map((team) => {
        const on = settings.junior[team][name];
        return chip(
          t(`team.${team}`),
          on,
          () => configure({ junior: { [team]: { [name]: !on } } }),
          team,
        );
      }),
    );
  return html`
    <div class="settings">
      <section>
        ${numberRow(t("hc.setting.goals"), "goals", settings.goals, { most: 10, usual: [3, 5] })}
        ${numberRow(t("hc.setting.minutes"), "minutes", settings.minutes, { most: 90, usual: [10, 20, 30, 60] })}
        ${choice("halves", [false, true])}
        ${choice("level", ["next_goal", "draw", "golden_goal"])}
        ${choice("tokens", ["lineup", "stay"])}
        ${choice("passes", ["free", "touch", "line"])}
        ${choice("minor_fouls", ["penalty", "card"])}
      </section>
      <section class="junior">
        <h2>${t("hc.junior")}</h2>
        <p>${t("hc.junior.line")}</p>
        ${JUNIOR_SWITCHES.map(junior)}
      </section>
    </div>
  `;
}

/** @param {View} view */
export function summary({ settings: { goals, minutes } }) {
  return [
    ...(goals ? [t("hc.summary.goals", { goals })] : []),
    ...(minutes ? [t("hc.summary.minutes", { minutes })] : []),
  ];
}
