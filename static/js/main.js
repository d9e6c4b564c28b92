import { keepAwake } from "./awake.js";
import { connect, onEvent, reconnect, room } from "./connection.js";
import { screensOf } from "./games.js";
import { takeKeyFromAddress } from "./keys.js";
import { html, nothing } from "./lit.js";
import { page } from "./page.js";
import { claimPrompt } from "./screens/claims.js";
import { closedScreen, joinScreen, waitingScreen } from "./screens/door.js";
import { phoneLobby } from "./screens/lobby-phone.js";
import { tvLobby } from "./screens/lobby-tv.js";
import { pauseCurtain } from "./screens/pause.js";
import { broadcast, startBroadcast } from "./sound/broadcast.js";
import { soundBadge } from "./sound/controls.js";
import { setScene } from "./stage.js";
import { hasText, loadTexts, t } from "./texts.js";
import { guardTouches } from "./touch-guard.js";
import { icon } from "./ui/icons.js";
import { sheetLayer } from "./ui/sheet.js";
import { toast, toastLayer } from "./ui/toasts.js";

/** @import { RoomView } from "./types.js" */

/** @param {RoomView} view */
function screen(view) {
  if (page.screen !== "tv" && !view.you) return joinScreen(view);
  const game = screensOf(view.game);
  if (view.phase === "lobby") return page.screen === "tv" ? tvLobby(view) : phoneLobby(view);
  if (!game) return waitingScreen();
  return html`${page.screen === "tv" ? game.tv(view) : game.seat(view)}${pauseCurtain(view)}`;
}

function scene() {
  const view = room.view;
  const commentary = broadcast();
  if (room.dismissed === "closed") return closedScreen();
  if (!view) return waitingScreen();
  const cutOff = !room.online || room.lagging;
  return html`
    ${commentary}${screen(view)}${soundBadge()}${sheetLayer(view)}${claimPrompt(view)}${toastLayer()}
    ${cutOff ? html`<p class="cut-off" role="alert">${icon("offline")}${room.turnedAway ?? t("line.cut_off")}</p>` : nothing}
  `;
}

onEvent(({ key, params }, view) => {
  const seenAnyway = view.phase === "lobby" && key === "joined";
  if (hasText(`event.${key}`) && !seenAnyway) toast(t(`event.${key}`, params), key);
});

function start() {
  loadTexts(page.textsUrl).then(
    () => {
      setScene(scene);
      startBroadcast();
      connect();
    },
    () => setTimeout(start, 1000),
  );
}

document.documentElement.dataset.started = "yes";
takeKeyFromAddress();
window.addEventListener("hashchange", () => takeKeyFromAddress() && reconnect());
guardTouches();
keepAwake();
start();
