import { NAVIGATED } from "../shell/navigation.js";
import { all, make, makeButton } from "./dom.js";

/** A message that takes its turn in the page, so that it can cover nothing. */
export class Banner {
  #element = make("div", { className: "fw-banner", role: "alert" });
  #shown = false;
  #urgent;

  /**
   * @param {{ urgent?: boolean }} [options] An urgent one goes where the reader is looking. Any
   * other waits under a calculator that is in use, and moves nothing that a thumb is aiming at.
   */
  constructor({ urgent = false } = {}) {
    this.#urgent = urgent;
    document.addEventListener(NAVIGATED, () => this.#place());
  }

  /**
   * @param {Node | string} text
   * @param {...HTMLElement} buttons
   */
  show(text, ...buttons) {
    this.#element.replaceChildren(make("span", {}, text), ...buttons);
    this.#shown = true;
    this.#place();
  }

  hide() {
    this.#shown = false;
    this.#element.remove();
  }

  /** @param {string} label */
  closeButton(label) {
    return makeButton(label, () => this.hide());
  }

  #place() {
    if (!this.#shown || this.#element.isConnected) return;
    const blocks = ["article > *", "main > *", "body > *"]
      .map((selector) => all(document, selector).filter(isOnScreen))
      .find((found) => found.length);
    const inUse = blocks?.findLast((block) => block.querySelector("rules-calculator"));
    if (inUse && !this.#urgent) inUse.after(this.#element);
    else (blocks?.[0] ?? document.body.firstElementChild)?.before(this.#element);
    if (this.#urgent) this.#element.scrollIntoView({ block: "nearest" });
  }
}

/** @param {HTMLElement} block */
function isOnScreen(block) {
  const { top, bottom, height } = block.getBoundingClientRect();
  return height > 0 && bottom > 0 && top < innerHeight;
}
