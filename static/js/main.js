import { keepAwake } from "./awake.js";
import { connect, onEvent, reconnect, room } from "./connection.js";
import { screensOf } from "./games.js";
import { listenToKeys } from "./keyboard.js";
import { storedKey, takeKeyFromAddress } from "./keys.js";
import { later } from "./later.js";
import { html, nothing } from "./lit.js";
import { page } from "./page.js";
import { closedScreen, joinScreen, UNSEEN_ROOM, waitingScreen } from "./screens/door.js";
import { redraw, setScene } from "./stage.js";
import { hasText, loadTexts, t } from "./texts.js";
import { guardTouches } from "./touch-guard.js";
import { icon } from "./ui/icons.js";
import { sheetLayer } from "./ui/sheet.js";
import { toast, toastLayer } from "./ui/toasts.js";

/** @import { RoomView } from "./types.js" */

const behindTheDoor = later(() => import("./inside.js"));

/** @param {RoomView} view */
function atTheDoor(view) {
  if (room.view) screensOf(view.game);
  return page.screen === "tv" || view.you ? waitingScreen() : joinScreen(view);
}

function scene() {
  const isNewcomer = !room.view && page.screen === "join" && !storedKey() && !room.turnedAway;
  const view = isNewcomer ? UNSEEN_ROOM : room.view;
  // A newcomer's line is kept clear until the room has answered.
  const inside = isNewcomer ? null : behindTheDoor();
  const commentary = inside?.commentary();
  if (room.dismissed === "closed") return closedScreen();
  if (!view) return waitingScreen();
  const cutOff = !isNewcomer && (!room.online || room.lagging);
  return html`
    ${commentary}${inside ? inside.screen(view) : atTheDoor(view)}${inside?.soundBadge()}
    ${sheetLayer(view)}${inside?.claimPrompt(view)}${toastLayer()}
    ${cutOff ? html`<p class="cut-off" role="alert">${icon("offline")}${room.turnedAway ?? t("line.cut_off")}</p>` : nothing}
  `;
}

onEvent(({ key, params }, view) => {
  const seenAnyway = view.phase === "lobby" && key === "joined";
  if (hasText(`event.${key}`) && !seenAnyway) toast(t(`event.${key}`, params), key);
});

function start() {
  loadTexts().then(
    () => {
      setScene(scene);
      connect();
    },
    () => setTimeout(start, 1000),
  );
}

document.documentElement.dataset.started = "yes";
takeKeyFromAddress();
window.addEventListener("hashchange", () => takeKeyFromAddress() && reconnect());
window.addEventListener("resize", redraw);
listenToKeys();
guardTouches();
keepAwake();
start();
