// <measured-box> tells the styles within it its size, since Chromium 85 has no container units.

const watcher = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) {
    const { style } = /** @type {HTMLElement} */ (target);
    style.setProperty("--box-width", `${contentRect.width}px`);
    style.setProperty("--box-height", `${contentRect.height}px`);
  }
});

customElements.define(
  "measured-box",
  class extends HTMLElement {
    connectedCallback() {
      watcher.observe(this);
    }

    disconnectedCallback() {
      watcher.unobserve(this);
    }
  },
);
