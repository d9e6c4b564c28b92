// What a device sees before it has a seat.

import { forgetKey, room, send } from "../connection.js";
import { unguessableId } from "../keys.js";
import { html, nothing } from "../lit.js";
import { recall, remember } from "../memory.js";
import { asset, page } from "../page.js";
import { nameOf } from "../people.js";
import { redraw } from "../stage.js";
import { t } from "../texts.js";
import { button, sideButton } from "../ui/buttons.js";
import { icon } from "../ui/icons.js";
import { act, sentence } from "../ui/toasts.js";

/** @import { Refusal, Role, RoomView } from "../types.js" */

const JOIN_ID = `${page.code}:${page.screen}:joining`;

/** @type {string | null} */
let typed = null;
/** @type {Refusal | null} */
let refusal = null;
let joining = false;

const name = () =>
  typed ?? (page.screen === "referee" ? t("join.referee_name") : (recall("name") ?? ""));

/** @param {unknown} body */
const door = (body) => html`
  <main class="door">
    <header class="door-head">
      <img class="mascot" src=${asset("art/coach.svg")} alt="" />
      <h1 class="logo">${t("app.name")}</h1>
    </header>
    <div class="door-body">${body}</div>
  </main>
`;

export const waitingScreen = () =>
  door(html`<p class="quiet" role="status">${room.turnedAway ?? t("line.connecting")}</p>`);

export const closedScreen = () =>
  door(html`
    <div class="ticket">
      <p role="alert">${t("dismissed.closed")}</p>
      <a class="button big" href=${page.ownMachine && page.screen === "tv" ? "/host" : "/"}>${t("find.home")}</a>
    </div>
  `);

/** @param {Role} [role] */
async function join(role = page.screen === "referee" ? "referee" : undefined) {
  if (joining) return;
  joining = true;
  // The id outlives a reload, so that a join whose answer was lost finds the same seat.
  const id = recall(JOIN_ID) ?? unguessableId();
  if (room.online) remember(JOIN_ID, id);
  if (page.screen === "join") remember("name", name());
  const ack = await send("join", { id, name: name(), role });
  if (ack.error?.code !== "offline") remember(JOIN_ID, null);
  refusal = ack.error ?? null;
  joining = false;
  redraw();
}

/**
 * Seats that may be this guest's own, from a browser that has since forgotten its key.
 * @param {RoomView} view
 */
function lostSeats(view) {
  const plain = (/** @type {string} */ text) => text.trim().toLowerCase();
  const seats = view.people.filter((person) => !person.via);
  const namesake = seats.find((person) => plain(person.name) === plain(name()));
  return { namesake, offered: seats.filter((person) => person.away || person === namesake) };
}

/** @param {RoomView} view */
function joinForm(view) {
  const { namesake, offered } = lostSeats(view);
  const claim = (/** @type {string} */ person) => act("claim", { person });
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (namesake?.away && !recall(JOIN_ID)) claim(namesake.id);
    else join();
  };
  const type = (/** @type {Event} */ event) => {
    typed = /** @type {HTMLInputElement} */ (event.target).value;
    refusal = null;
    redraw();
  };
  if (refusal?.code === "offline" && room.online) refusal = null;
  const complaint = refusal
    ? sentence(refusal)
    : room.dismissed && t(`dismissed.${room.dismissed}`);
  const mayReferee =
    view.seating.roles.includes("referee") && !view.people.some(({ role }) => role === "referee");
  return html`
    <form class="ticket" @submit=${submit}>
      <p class="stub">${t("join.room", { code: view.code })}</p>
      <label for="name">${t(page.screen === "referee" ? "join.ask_referee" : "join.ask")}</label>
      <input id="name" type="text" value=${name()} @input=${type} autofocus autocomplete="off"
        autocapitalize="words" autocorrect="off" spellcheck="false" enterkeyhint="go" />
      ${complaint ? html`<p class="complaint" role="alert">${complaint}</p>` : nothing}
      ${
        refusal?.code === "full"
          ? html`<div class="button-row">
              ${mayReferee ? button(t("place.referee"), () => join("referee"), { icon: "referee" }) : nothing}
              ${button(t("place.watch"), () => join("watcher"), { icon: "watcher" })}
            </div>`
          : html`<button class="button big" type="submit">${t("join.go")}</button>`
      }
    </form>
    ${
      offered.length
        ? html`<p class="quiet">${t("claim.offer")}</p>
            <div class="button-row">
              ${offered.map((person) => sideButton("undo", t("claim.me", { name: person.name }), () => claim(person.id)))}
            </div>`
        : nothing
    }
    <nav class="door-links">
      <a href="/tv/${view.code}">${icon("screen")}${t("join.as_tv")}</a>
      ${mayReferee && page.screen === "join" ? html`<a href="/referee/${view.code}">${icon("referee")}${t("join.as_referee")}</a>` : nothing}
      ${page.ownMachine ? html`<a href="/host/${view.code}">${icon("host")}${t("join.as_host")}</a>` : nothing}
    </nav>
  `;
}

/** @param {RoomView} view */
const awaitingApproval = (view) => html`
  <div class="ticket">
    <p role="status">${t("claim.waiting", { name: nameOf(view, view.claiming) })}</p>
    ${button(t("claim.someone_else"), () => (name().trim() ? join() : forgetKey()))}
  </div>
`;

/** @param {RoomView} view */
export const joinScreen = (view) => door(view.claiming ? awaitingApproval(view) : joinForm(view));
