// The Pin button of a calculator or a table.

import { HouseElement } from "../../house/element.js";
import { addressOf } from "../../shell/site.js";
import { CHANGED } from "../../storage/kept.js";
import { make, makeButton } from "../../ui/dom.js";
import { pin, pins, unpin } from "./store.js";

/** Null on a site that has no table screen. */
export function screenPage() {
  return addressOf("footwork.screen");
}

export class RulesPin extends HouseElement {
  #button = makeButton("Pin", () => this.#toggle());
  #news = make("small", { role: "status" });

  get #id() {
    return this.dataset.pin ?? "";
  }

  begin() {
    this.#button.ariaLabel = `Pin ${this.dataset.title || "this table"} to the table screen`;
    this.replaceChildren(this.#button, this.#news);
    pins.addEventListener(CHANGED, () => this.refresh(), this.untilRemoved);
  }

  refresh() {
    this.#button.ariaPressed = String(pins.items.includes(this.#id));
    this.#news.replaceChildren();
  }

  #toggle() {
    const pinning = !pins.items.includes(this.#id);
    (pinning ? pin : unpin)(this.#id);
    if (!pinning && !pins.trouble) return;
    const link = make("a", { href: String(screenPage()) }, "Open the table screen");
    this.#news.className = pins.trouble ? "fw-bad" : "";
    this.#news.append(pins.trouble || "Pinned.", " ", link);
  }
}
