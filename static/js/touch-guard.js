// Play is all taps and swipes, which a browser would take for zooming, selecting or a menu.
// The styles stop most of that; these are the gestures that they cannot reach.

/** @param {Event} event */
const inMatch = (event) => event.target instanceof Element && event.target.closest(".match");

export function guardTouches() {
  for (const type of ["contextmenu", "gesturestart", "touchmove", "dblclick", "dragstart"]) {
    document.addEventListener(
      type,
      (event) => event.cancelable && inMatch(event) && event.preventDefault(),
      { passive: false },
    );
  }
}
