// All that lies behind the door. A newcomer's phone fetches it while they type their name.

import { room } from "./connection.js";
import { screensOf } from "./games.js";
import { later } from "./later.js";
import { html, nothing } from "./lit.js";
import { page } from "./page.js";
import { joinScreen, waitingScreen } from "./screens/door.js";
import { leavePast, pastMatch } from "./screens/evening.js";
import { phoneLobby } from "./screens/lobby-phone.js";
import { pauseCurtain } from "./screens/pause.js";
import { handOnCurtain } from "./screens/sharing.js";
import { isStartingSolo } from "./screens/solo.js";
import { broadcast, startBroadcast } from "./sound/broadcast.js";

export { claimPrompt } from "./screens/claims.js";
export { soundBadge } from "./sound/controls.js";

/** @import { RoomView } from "./types.js" */

const tvLobby = later(() => import("./screens/lobby-tv.js"));
let hasHadGame = false;

/** A commentator needs the game's texts, which come with its screens. */
export const commentary = () => (room.view && screensOf(room.view.game) ? broadcast() : nothing);

/** @param {RoomView} view */
export function screen(view) {
  const onTv = page.screen === "tv";
  const game = screensOf(view.game);
  if (isStartingSolo(view)) return waitingScreen();
  if (!onTv && !view.you?.id) return joinScreen(view);
  // The lobby first appears whole, but does not vanish when the host picks another game.
  hasHadGame ||= Boolean(game);
  if (!hasHadGame) return waitingScreen();
  if (view.phase !== "lobby" && view.phase !== "over") leavePast();
  const past = pastMatch();
  if (past) return screensOf(past.game)?.tv(past) ?? waitingScreen();
  const handOn = handOnCurtain(view);
  if (handOn) return handOn;
  if (view.phase === "lobby")
    return onTv ? (tvLobby()?.tvLobby(view) ?? waitingScreen()) : phoneLobby(view);
  if (!game) return waitingScreen();
  return html`${onTv ? game.tv(view) : game.seat(view)}${pauseCurtain(view)}`;
}

if (page.screen === "tv") tvLobby();
startBroadcast();
