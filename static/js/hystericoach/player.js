import { html, nothing, svg } from "../lit.js";
import { t } from "../texts.js";
import { icon } from "../ui/icons.js";
import { ballPicture, shirtPicture } from "../ui/kit.js";
import { burst } from "../ui/show.js";
import { withOwnTurn } from "../ui/turning.js";
import { captionLine, captionOf } from "./caption.js";
import { field } from "./field.js";
import { SQUARE, squareAt, upright } from "./geometry.js";
import { gestures, lifted } from "./gestures.js";
import { expected, feedback, myTokens, pick, pickedToken, takeBall } from "./hand.js";
import { nationCard } from "./nation.js";
import { smallScoreboard } from "./scoreboard.js";
import { rollButton, skipButton, verdictPrompt, votePrompt } from "./stoppages.js";
import { KEEPER, squadLayer, squareMark } from "./tokens.js";

/** @import { Team } from "../types.js" */
/** @import { Frame } from "./geometry.js" */
/** @import { View } from "./types.js" */

/**
 * @param {Frame} frame
 * @param {Team} team
 */
function farHalf({ files, ranks, quarters }, team) {
  const [w, h] = [files * SQUARE, (ranks * SQUARE) / 2];
  return svg`<rect class="out-of-bounds" x=${-w / 2} y=${-h} width=${w} height=${h} transform="rotate(${(quarters + upright(team)) * 90})" />`;
}

/**
 * @param {View} view
 * @param {Frame} frame
 * @param {Team} team
 */
function ownPitch(view, frame, team) {
  const [mine, picked, held] = [myTokens(view), pickedToken(view), lifted()];
  const lookOf = (/** @type {number} */ token) =>
    [
      mine.includes(token) ? "mine" : "theirs",
      token === picked ? "picked" : "",
      token === feedback.bouncing ? "bouncing" : "",
      token === feedback.pointed?.token ? "pointed" : "",
    ].join(" ");
  return field(
    frame,
    { label: t("hc.pitch") },
    svg`
      ${view.match_phase === "lineup" ? farHalf(frame, team) : nothing}
      ${squareMark(frame, held && squareAt(frame, held.at), "drop-square")}
      ${squareMark(frame, feedback.pointed?.square, "pointed-square")}
      ${squadLayer(frame, { ...expected(view), lookOf, lifted: held })}
    `,
  );
}

/**
 * @param {View} view
 * @param {Team} team
 */
function shirts(view, team) {
  const [tokens, picked, { ball }] = [myTokens(view), pickedToken(view), expected(view)];
  const passing = view.match_phase !== "lineup";
  return html`
    <div class="shirts" data-count=${tokens.length}>
      ${tokens.map(
        (token) => html`
          <div class="peg">
            <button type="button" class="pick" aria-pressed=${token === picked} aria-label=${t("hc.shirt", { token })}
              @click=${() => pick(token)}>
              ${shirtPicture(team, token, token === KEEPER)}
            </button>
            ${
              passing
                ? html`<button type="button" class="take" aria-pressed=${token === ball}
                    aria-label=${t("hc.take_ball", { token })} @click=${() => takeBall(view, token)}>
                    ${ballPicture()}<span>${t("hc.ball")}</span>
                  </button>`
                : nothing
            }
          </div>
        `,
      )}
    </div>
  `;
}

/**
 * Phones go dark for a stoppage, so that eyes go up to the TV.
 * @param {View} view
 * @param {Team} team
 */
function stoppage(view, team) {
  const phase = view.match_phase;
  if (phase === "lineup" || phase === "play") return nothing;
  const caption = captionOf(view);
  if (phase === "last_pass" && view.shooting === team) {
    return html`<div class="over-pitch" role="alert">${burst(t("hc.last_pass.you"))}</div>`;
  }
  if (phase === "countdown")
    return html`<div class="over-pitch">${burst(caption?.word ?? "")}</div>`;
  return html`
    <div class="dimmer">
      <p class="eyes-up">${icon("up")}${t("hc.eyes_up")}</p>
      <div role="status">${captionLine(caption)}</div>
      ${skipButton(view)}
    </div>
  `;
}

/** @param {View} view */
function hint(view) {
  const outfield = myTokens(view).some((token) => token !== KEEPER);
  if (view.match_phase === "lineup") {
    return html`<div class="over-pitch hint"><p>${t("hc.lineup.player")}</p>${skipButton(view)}</div>`;
  }
  return outfield ? nothing : html`<div class="over-pitch hint"><p>${t("hc.latecomer")}</p></div>`;
}

/**
 * @param {View} view
 * @param {Team} team
 */
export function playerScreen(view, team) {
  const frame = { ...view.pitch, quarters: withOwnTurn(upright(team)) };
  const { down, drag, up, cancel, click } = gestures(view, frame);
  return html`
    <main class="match hc-player ${team}" data-phase=${view.phase}
      @pointerdown=${down} @pointermove=${drag} @pointerup=${up} @pointercancel=${cancel} @click=${click}>
      ${smallScoreboard(view)}${nationCard(view, team)}
      <div class="arena">${ownPitch(view, frame, team)}${hint(view)}</div>
      ${shirts(view, team)}${stoppage(view, team)}${rollButton(view)}
    </main>
    ${votePrompt(view)}${verdictPrompt(view)}
  `;
}
