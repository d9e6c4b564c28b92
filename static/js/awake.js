// Keeps the screen on. Wake Lock needs a secure context, so on the Wi-Fi a silent video serves.

import { asset } from "./page.js";

function silentVideo() {
  const video = document.createElement("video");
  video.className = "awake";
  video.setAttribute("playsinline", "");
  video.setAttribute("aria-hidden", "true");
  video.tabIndex = -1;
  for (const format of ["webm", "mp4"]) {
    const source = document.createElement("source");
    source.src = asset(`media/awake.${format}`);
    source.type = `video/${format}`;
    video.append(source);
  }
  video.addEventListener("timeupdate", () => {
    if (video.currentTime > 0.5) video.currentTime = 0;
  });
  document.body.append(video);
  return video;
}

export function keepAwake() {
  /** @type {HTMLVideoElement | null} */
  let video = null;
  /** @type {WakeLockSentinel | null} */
  let lock = null;

  async function hold() {
    if (document.hidden || (lock && !lock.released)) return;
    try {
      lock = await navigator.wakeLock.request("screen");
    } catch {
      video ??= silentVideo();
      // Refused until the first touch, and tried again on every one.
      if (video.paused) video.play().catch(() => {});
    }
  }

  for (const type of ["click", "touchend", "keydown", "visibilitychange"]) {
    document.addEventListener(type, hold, true);
  }
  hold();
}
