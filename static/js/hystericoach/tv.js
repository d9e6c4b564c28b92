import { html, nothing } from "../lit.js";
import { coachOf, members, other, personById, TEAMS } from "../people.js";
import { latecomers, tvControls } from "../screens/match.js";
import { skip } from "../screens/menu.js";
import { t } from "../texts.js";
import { button, iconButton } from "../ui/buttons.js";
import { icon } from "../ui/icons.js";
import { nameTag } from "../ui/name-tag.js";
import { deviceSwitch, turned, withOwnTurn } from "../ui/turning.js";
import { doAndDont, whoStandsWhere } from "./briefing.js";
import { captionLine, captionOf, spectacle } from "./caption.js";
import { upright } from "./geometry.js";
import { nationCard } from "./nation.js";
import { livePitch } from "./reveal.js";
import { scoreboard, scoreTrack } from "./scoreboard.js";
import { isSkippable, verdictPrompt } from "./stoppages.js";

/** @import { Team } from "../types.js" */
/** @import { View } from "./types.js" */

export const sofa = deviceSwitch("sofa");

/** Side-on, each team's card hangs at the end that it defends. */
export const endsOnScreen = () => (turned.isOn() ? [...TEAMS].reverse() : TEAMS);

/**
 * @param {View} view
 * @param {Team} team
 */
function dugout(view, team) {
  const side = view.teams[team];
  const coach = coachOf(view, team);
  const holder = (/** @type {number} */ token) => {
    const person = personById(view, side.holders[token]);
    return person ? html`<small><bdi>${person.name}</bdi></small>` : nothing;
  };
  const dropped = members(view, team).filter((person) => person.away && person !== coach);
  return html`
    <aside class="dugout ${team}">
      <p class="coach-line">
        ${coach ? nameTag(coach) : nothing}
        ${view.match_phase === "lineup" && side.ready ? html`<span class="stamp">${icon("check")}${t("hc.is_ready")}</span>` : nothing}
      </p>
      ${nationCard(view, team, holder)}
      <p class="dropped">${dropped.map(nameTag)}</p>
    </aside>
  `;
}

/** @param {View} view */
function pitches(view) {
  if (!sofa.isOn()) return livePitch(view, { ...view.pitch, quarters: withOwnTurn(1) }, TEAMS);
  return endsOnScreen().map((team) =>
    livePitch(view, { ...view.pitch, quarters: withOwnTurn(upright(team)) }, [team]),
  );
}

/** @param {View} view */
const briefing = (view) => html`
  <section class="briefing">
    <div><h2>${t("hc.stand")}</h2>${whoStandsWhere(view, turned.isOn())}</div>
    <div><h2>${t("hc.coaches_may")}</h2>${doAndDont(view, TEAMS)}</div>
  </section>
`;

/** @param {View} view */
function hostButton(view) {
  if (!view.you?.host || !isSkippable(view)) return nothing;
  const kickOff = view.match_phase === "lineup";
  return button(t(kickOff ? "hc.kick_off_now" : "menu.skip"), () => skip(view), {
    icon: "skip",
    look: kickOff ? "" : "side",
  });
}

/** @param {View} view */
export function tvScreen(view) {
  const [left] = endsOnScreen();
  const lineup = view.match_phase === "lineup";
  const caption = lineup ? { line: t("hc.lineup.tv") } : captionOf(view);
  return html`
    <main class="match hc-tv ${lineup ? "lining-up" : ""}" data-phase=${view.phase}>
      ${scoreboard(view, endsOnScreen())}
      ${dugout(view, left)}
      <div class="arena">${pitches(view)}${spectacle(view, caption)}</div>
      ${dugout(view, other(left))}
      ${lineup ? briefing(view) : nothing}
      <footer role="status">${lineup ? nothing : scoreTrack(view)}${captionLine(caption)}</footer>
      <div class="tv-corner">
        ${hostButton(view)}${tvControls(view, iconButton("split", t("hc.sofa"), sofa.flip))}
      </div>
      ${latecomers(view)}${verdictPrompt(view)}
    </main>
  `;
}
