import { keepAwake } from "./awake.js";
import { connect, onEvent, reconnect, room } from "./connection.js";
import { screensOf } from "./games.js";
import { listenToKeys } from "./keyboard.js";
import { takeKeyFromAddress } from "./keys.js";
import { html, nothing } from "./lit.js";
import { page } from "./page.js";
import { claimPrompt } from "./screens/claims.js";
import { closedScreen, joinScreen, waitingScreen } from "./screens/door.js";
import { leavePast, pastMatch } from "./screens/evening.js";
import { phoneLobby } from "./screens/lobby-phone.js";
import { tvLobby } from "./screens/lobby-tv.js";
import { pauseCurtain } from "./screens/pause.js";
import { handOnCurtain } from "./screens/sharing.js";
import { isStartingSolo } from "./screens/solo.js";
import { broadcast, startBroadcast } from "./sound/broadcast.js";
import { soundBadge } from "./sound/controls.js";
import { redraw, setScene } from "./stage.js";
import { hasText, loadTexts, t } from "./texts.js";
import { guardTouches } from "./touch-guard.js";
import { icon } from "./ui/icons.js";
import { sheetLayer } from "./ui/sheet.js";
import { toast, toastLayer } from "./ui/toasts.js";

/** @import { RoomView } from "./types.js" */

/** @param {RoomView} view */
function screen(view) {
  const onTv = page.screen === "tv";
  const game = screensOf(view.game);
  if (isStartingSolo(view)) return waitingScreen();
  if (!onTv && !view.you?.id) return joinScreen(view);
  if (view.phase !== "lobby" && view.phase !== "over") leavePast();
  const past = pastMatch();
  if (past) return screensOf(past.game)?.tv(past) ?? waitingScreen();
  const handOn = handOnCurtain(view);
  if (handOn) return handOn;
  if (view.phase === "lobby") return onTv ? tvLobby(view) : phoneLobby(view);
  if (!game) return waitingScreen();
  return html`${onTv ? game.tv(view) : game.seat(view)}${pauseCurtain(view)}`;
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
window.addEventListener("resize", redraw);
listenToKeys();
guardTouches();
keepAwake();
start();
