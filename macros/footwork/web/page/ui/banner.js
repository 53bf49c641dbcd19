import { make, makeButton } from "./dom.js";

const tray = make("div", { className: "fw-banners" });

/** A message at the foot of the screen. Several stack up. */
export class Banner {
  #element = make("div", { className: "fw-banner", role: "alert" });

  /**
   * @param {string} text
   * @param {...HTMLElement} buttons
   */
  show(text, ...buttons) {
    this.#element.replaceChildren(make("span", {}, text), ...buttons);
    tray.append(this.#element);
    if (!tray.isConnected) document.body.append(tray);
  }

  hide() {
    this.#element.remove();
  }

  /** @param {string} label */
  closeButton(label) {
    return makeButton(label, () => this.hide());
  }
}
