// The table screen: everything pinned, in the reader's order.

import { HouseElement } from "../../house/element.js";
import { CHANGED } from "../../storage/kept.js";
import { all, make, makeButton, one } from "../../ui/dom.js";
import { holdStill } from "../../ui/thumb.js";
import { Card } from "./card.js";
import { pin, pins, unpin } from "./store.js";

export class RulesScreen extends HouseElement {
  /** @type {Map<string, Card>} */
  #cards = new Map();
  #notice = make("div", { className: "fw-notice", role: "status" });
  /**
   * What stands where a card was, with its Undo.
   * @type {Map<string, HTMLElement>}
   */
  #unpinned = new Map();
  #jumps = make("nav", { className: "fw-names", ariaLabel: "Pinned" });
  #list = make("div", { className: "fw-cards" });

  get #menu() {
    return /** @type {HTMLSelectElement} */ (one(this, ".fw-menu select"));
  }

  begin() {
    pins.addEventListener(CHANGED, () => this.refresh(), this.untilRemoved);
    if (this.#list.isConnected) return;
    // A button, since arrow keys on a closed menu would pin everything they passed.
    const add = makeButton("Pin", () => {
      const id = this.#menu.value;
      if (!id) return this.#menu.focus();
      this.#menu.value = "";
      if (!pins.items.includes(id)) pin(id);
      this.#goTo(this.#card(id));
    });
    one(this, ".fw-menu").append(add);
    const live = one(this, ".fw-live");
    live.prepend(this.#notice, this.#jumps, this.#list);
    live.hidden = false;
  }

  refresh() {
    const ids = pins.items;
    for (const id of ids) this.#unpinned.get(id)?.remove();
    for (const [id, card] of this.#cards) {
      if (ids.includes(id)) continue;
      card.element.remove();
      this.#cards.delete(id);
    }
    const cards = ids.map((id) => this.#card(id));
    for (const [place, card] of cards.entries()) {
      const there = all(this.#list, ":scope > .fw-card")[place] ?? null;
      if (there !== card.element) this.#list.insertBefore(card.element, there);
      card.up.ariaDisabled = String(place === 0);
      card.down.ariaDisabled = String(place === cards.length - 1);
    }
    const jumps = cards.map((card) => makeButton(card.title, () => this.#goTo(card)));
    this.#jumps.replaceChildren(...jumps);
    this.#jumps.hidden = jumps.length < 2;
    this.#notice.replaceChildren(...pins.explain());
  }

  /** @param {string} id */
  #card(id) {
    const card =
      this.#cards.get(id) ??
      new Card(
        id,
        all(this.#menu, "option[data-title]").find((each) => each.getAttribute("value") === id),
        { move: (by) => this.#move(id, by), unpin: () => this.#unpin(id), ...this.untilRemoved },
      );
    this.#cards.set(id, card);
    return card;
  }

  /** @param {Card} card */
  #goTo(card) {
    card.element.scrollIntoView();
    one(card.element, "a, button").focus({ preventScroll: true });
  }

  /**
   * @param {string} id
   * @param {number} by
   */
  #move(id, by) {
    const place = pins.items.indexOf(id) + by;
    if (place < 0 || place >= pins.items.length) return;
    const card = this.#card(id);
    const button = by < 0 ? card.up : card.down;
    holdStill(button, () => pin(id, place));
    button.focus({ preventScroll: true });
  }

  /** @param {string} id */
  #unpin(id) {
    const { title, element } = this.#card(id);
    const undo = makeButton("Undo", () => {
      const earlier = [...this.#list.children].slice(0, [...this.#list.children].indexOf(note));
      const place = earlier.filter((each) => each.matches(".fw-card")).length;
      note.replaceWith(this.#card(id).element);
      pin(id, place);
      this.#goTo(this.#card(id));
    });
    const words = make("span", {}, `${title} is unpinned.`);
    const note = make("div", { className: "fw-banner", role: "status" }, undo, words);
    this.#unpinned.set(id, note);
    element.before(note);
    unpin(id);
    undo.focus({ preventScroll: true });
  }
}
