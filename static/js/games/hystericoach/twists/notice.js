// Telling which twist is on: the TV's badge, and what it means for whoever holds this phone.

import { html, nothing } from "../../../app/lit.js";
import { update } from "../../../app/stage.js";
import { stateOf } from "../../../app/state.js";
import { t } from "../../../app/texts.js";
import { button } from "../../../ui/buttons.js";
import { burst } from "../../../ui/effects.js";
import { openSheet } from "../../../ui/sheet.js";
import { twistPicture } from "./picture.js";
import { announced, spinButton } from "./spin-button.js";

/** @import { View } from "../types.js" */

/** @returns {{read: string | null}} The twist whose notice has been put away. */
const newReader = () => ({ read: null });

/** @param {View} view */
export function badge(view) {
  const key = announced(view);
  return key
    ? html`<p class="twist-badge row">${twistPicture(key)}<strong>${t(`twist.${key}.name`)}</strong></p>`
    : nothing;
}

/** @param {View} view */
function meaning(view) {
  const { team, role } = view.you ?? {};
  if (team && view.twist_state?.spared.includes(team)) return t("twist.spared", { team });
  if (team) return t(`twist.${view.twist}.${role === "coach" ? "coach" : "player"}`);
  const isCalled = role === "referee" && Object.values(view.teams).some(hasTwistFoul);
  return isCalled ? t("twist.referee", { foul: t(`twist.${view.twist}.foul`) }) : null;
}

/** @param {View["teams"]["red"]} side */
const hasTwistFoul = (side) => side.fouls.includes("twist");

/** @param {View} view */
function explained(view) {
  if (!view.twist) return nothing;
  const own = meaning(view);
  return html`
    <div class="twist-explained">
      ${twistPicture(view.twist)}
      <p>${t(`twist.${view.twist}.rule`)}</p>
      ${own ? html`<p class="caption">${own}</p>` : nothing}
    </div>
  `;
}

/** @param {View} view */
export function barButton(view) {
  const key = announced(view);
  if (!key) return nothing;
  const title = t(`twist.${key}.name`);
  return html`
    <button type="button" class="icon-button twist-button" aria-label=${title} @click=${() => openSheet({ title, body: explained })}>
      ${twistPicture(key)}
    </button>
  `;
}

/** It stays for the rest of the opening, since eyes are on the TV at first. @param {View} view */
export function notice(view) {
  const [reader, key] = [stateOf(view.match, newReader), announced(view)];
  if (!view.opening || view.pause || (key && reader.read === key)) return nothing;
  const putAway = () => update(reader, { read: key });
  if (!key)
    return html`<section class="twist-notice full-cover">${burst("?")}<h1>${t("twist.spinning")}</h1></section>`;
  return html`
    <section class="twist-notice full-cover" role="alert">
      <h1>${t(`twist.${key}.name`)}</h1>
      ${explained(view)}
      <div class="button-row">${spinButton(view)}${button(t("twist.got_it"), putAway)}</div>
    </section>
  `;
}
