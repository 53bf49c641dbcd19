// Saying so when a link or an example has put other rules in play than the reader's own.

import { make, makeButton } from "../ui/dom.js";
import { holdStill } from "../ui/thumb.js";
import { activeHouse, houseFor, lendHouse, namedInLink, ownHouse } from "./house.js";
import { changesBetween, isRuling, settled, titleOf } from "./names.js";

/**
 * What differs here from the reader's own rules, in a sentence or two, or nothing.
 * @param {string} [id] of a calculator, to speak only of its game
 */
export function borrowedWords(id) {
  const relevant = (/** @type {string[]} */ names) => (id ? houseFor(id, names) : names);
  const active = activeHouse();
  const changes = changesBetween(relevant(ownHouse()), relevant(active));
  const named = namedInLink().flatMap((name) => (isRuling(name) ? [] : settled([name])));
  const dropped = relevant(named).filter((name) => !active.includes(name));
  return [
    ...(changes.length ? [`On this page only: ${changes.join("; ")}.`] : []),
    ...dropped.map((name) => `${titleOf(name)} is off, since it clashes with another in the link.`),
  ].join(" ");
}

export function ownRulesButton() {
  return makeButton("Use my rules", () => lendHouse([]));
}

/** A line in a calculator that says so. */
export class BorrowedNote {
  element = make("div", { className: "fw-kept fw-borrowed", role: "status" });

  /**
   * @param {string} id of the calculator
   * @param {Element | null} inUse held still only if the line changes, since that costs a layout
   */
  update(id, inUse) {
    const words = borrowedWords(id);
    if (words === (this.element.firstChild?.textContent ?? "")) return;
    const parts = words ? [make("span", {}, words), ownRulesButton()] : [];
    holdStill(inUse, () => this.element.replaceChildren(...parts));
  }
}
