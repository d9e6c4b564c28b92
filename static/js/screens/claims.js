import { html, nothing } from "../lit.js";
import { nameOf } from "../people.js";
import { t } from "../texts.js";
import { button } from "../ui/buttons.js";
import { act } from "../ui/toasts.js";

/** @import { RoomView } from "../types.js" */

/**
 * Asks the host whether a phone may have a lost seat back.
 * @param {RoomView} view
 */
export function claimPrompt(view) {
  const claim = view.claims?.[0];
  if (!claim) return nothing;
  const answer = (/** @type {boolean} */ approve) => () =>
    act("answer_claim", { claim: claim.id, approve });
  return html`
    <aside class="prompt" role="alert">
      <p>${t("claim.ask", { name: nameOf(view, claim.person) })}</p>
      <div class="button-row">
        ${button(t("claim.deny"), answer(false), { look: "side" })}${button(t("claim.approve"), answer(true))}
      </div>
    </aside>
  `;
}
