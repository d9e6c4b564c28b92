import { html, keyed, nothing } from "../lit.js";
import { other } from "../people.js";
import { redraw } from "../stage.js";
import { t } from "../texts.js";
import { button, iconButton } from "../ui/buttons.js";
import { holdButton } from "../ui/hold-button.js";
import { act } from "../ui/toasts.js";
import { withOwnTurn } from "../ui/turning.js";
import { doAndDont } from "./briefing.js";
import { captionLine, captionOf, spectacle } from "./caption.js";
import { cardLayer } from "./card.js";
import { field } from "./field.js";
import { squareAt, upright } from "./geometry.js";
import { pointUnder } from "./gestures.js";
import { crest, nationCard } from "./nation.js";
import { livePitch } from "./reveal.js";
import { smallScoreboard } from "./scoreboard.js";
import { rollButton, skipButton, verdictPrompt, votePrompt } from "./stoppages.js";
import { squadLayer, squadOf, TOKENS } from "./tokens.js";

/** @import { Team } from "../types.js" */
/** @import { Frame } from "./geometry.js" */
/** @import { Card, View } from "./types.js" */

let coveredByHand = false;

function toggleCover() {
  coveredByHand = !coveredByHand;
  redraw();
}

/**
 * A junior team's coach may touch: a tap on a token or a square flashes on their players' phones.
 * @param {View} view
 * @param {Frame} frame
 * @param {Team} team
 * @param {Record<string, string>} squares Where the tapped drawing shows the tokens.
 */
function pointer(view, frame, team, squares) {
  if (!view.settings.junior[team].touch || view.phase !== "play") return nothing;
  return (/** @type {MouseEvent} */ event) => {
    const square = squareAt(frame, pointUnder(event, /** @type {Element} */ (event.currentTarget)));
    if (square) act("point", { square, token: TOKENS.find((token) => squares[token] === square) });
  };
}

/**
 * @param {View} view
 * @param {Frame} frame
 * @param {Team} team
 * @param {Card} card
 */
function cardFace(view, frame, team, card) {
  const names = view.teams[team].nation?.names ?? [];
  const overlay = view.settings.junior[team].overlay
    ? squadLayer(frame, { ...squadOf(view, team), look: "ghost" })
    : nothing;
  const label = t(`tactic.${card.id}`);
  return keyed(
    card.id,
    html`
      <div class="tactic face" @click=${pointer(view, frame, team, card.squares)}>
        <h2>${label}</h2>
        ${field(frame, { label, look: "chalkboard" }, cardLayer(frame, { card, team, names }, overlay))}
      </div>
    `,
  );
}

/**
 * The card, its cover while play is stopped, or the shot for a coach who cannot see the TV.
 * @param {View} view
 * @param {Frame} frame
 * @param {Team} team
 */
function clipboard(view, frame, team) {
  const playing = view.phase === "play";
  if (playing && view.card && !coveredByHand) return cardFace(view, frame, team, view.card);
  if (view.shooting) return livePitch(view, frame, [view.shooting]);
  return html`
    <div class="tactic back" @click=${() => playing && toggleCover()}>
      ${crest(view.teams[team].nation)}
      <p>${t(playing ? "hc.cover.tap" : "hc.cover.secret")}</p>
    </div>
  `;
}

/**
 * @param {View} view
 * @param {Team} team
 */
function lineup(view, team) {
  const { ready } = view.teams[team];
  return html`
    <main class="match hc-coach-lineup ${team}" data-phase=${view.phase}>
      ${smallScoreboard(view)}
      <h1>${t("hc.you_coach", { team: other(team) })}</h1>
      ${nationCard(view, team)}${doAndDont(view, [team])}
      <footer>
        ${button(
          t(ready ? "hc.ready.waiting" : "hc.ready"),
          () => act("ready", { ready: !ready }),
          {
            look: ready ? "side" : "big",
            icon: ready ? "check" : undefined,
          },
        )}
        ${skipButton(view)}
      </footer>
    </main>
    ${votePrompt(view)}
  `;
}

/**
 * @param {View} view
 * @param {Team} team
 */
export function coachScreen(view, team) {
  if (view.match_phase === "lineup") return lineup(view, team);
  // The coach faces the players, so sees their pitch turned half a turn.
  const frame = { ...view.pitch, quarters: withOwnTurn(upright(other(team))) };
  const { attack, tokens } = view.teams[team];
  const caption = captionOf(view);
  const controls = html`
    <div class="live" @click=${pointer(view, frame, team, tokens)}>${livePitch(view, frame, [team], "small")}</div>
    <div class="thumb">
      ${iconButton(coveredByHand ? "watcher" : "hide", t(coveredByHand ? "hc.cover.lift" : "hc.cover"), toggleCover)}
      ${holdButton(t("hc.shoot"), t("hc.shoot.hold"), view.phase === "play", () => act("shoot", { attack }))}
    </div>
  `;
  return html`
    <main class="match hc-coach ${team}" data-phase=${view.phase}>
      ${smallScoreboard(view)}
      <div class="arena">${clipboard(view, frame, team)}${spectacle(view, caption)}</div>
      <footer>
        ${caption && view.match_phase !== "countdown" ? html`<div class="stopped" role="status">${captionLine(caption)}${skipButton(view)}</div>` : controls}
      </footer>
      ${rollButton(view)}
    </main>
    ${votePrompt(view)}${verdictPrompt(view)}
  `;
}
