// The build writes these as plain words and plain tables. They become controls only here.

import { all, make, makeButton } from "../../ui/dom.js";
import { openRoll, prepare } from "./sheet.js";

/** @param {HTMLElement} element */
function diceOf({ dataset }) {
  return { formula: dataset.formula ?? "", names: JSON.parse(dataset.names ?? "{}") };
}

export class RulesRoll extends HTMLElement {
  connectedCallback() {
    // In a link it would be a control inside a control.
    if (this.closest("a")) return;
    Object.assign(this, { role: "button", tabIndex: 0, ariaHasPopup: "dialog" });
    /** @param {Event} event */
    this.onclick = (event) => {
      event.preventDefault(); // or it would also fold the callout that it heads
      openRoll(this.textContent ?? "", diceOf(this));
    };
    /** @param {KeyboardEvent} event */
    this.onkeydown = (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      this.click();
    };
    prepare(this);
  }
}

export class RulesRandom extends HTMLElement {
  connectedCallback() {
    this.querySelector(":scope > .fw-buttons")?.remove();
    const button = makeButton(`Roll ${this.dataset.formula}`, () => this.#roll());
    this.prepend(make("div", { className: "fw-buttons" }, button));
    prepare(this);
  }

  #roll() {
    const lines = all(this, "tbody tr");
    /** @type {[number, number][][]} */
    const totals = JSON.parse(this.dataset.totals ?? "[]");
    const rows = lines.map((line, index) => ({
      totals: totals[index],
      dice: all(line, "rules-roll").map(diceOf),
    }));
    const headings = all(this, "thead th").slice(1);
    const names = headings.map((heading) => heading.textContent ?? "");
    const title = names.length === 1 && names[0] ? names[0] : `Roll ${this.dataset.formula}`;
    openRoll(title, { ...diceOf(this), rows }, (found) => {
      for (const [index, line] of lines.entries()) {
        line.ariaCurrent = found.some(({ row }) => row === index) ? "true" : null;
      }
      if (!found.length) return [make("p", {}, "The table has no row for this.")];
      return found.flatMap(({ row, values }) => readOut(lines[row], names, values));
    });
  }
}

/**
 * A row's cells, with what its own dice came to in their place.
 * @param {HTMLElement} line
 * @param {string[]} headings
 * @param {string[]} values
 */
function readOut(line, headings, values) {
  const copy = /** @type {HTMLElement} */ (line.cloneNode(true));
  for (const [index, dice] of all(copy, "rules-roll").entries()) {
    const written = make("span", { className: "fw-quiet" }, ` (${dice.textContent})`);
    dice.replaceWith(make("strong", {}, values[index]), written);
  }
  for (const named of all(copy, "[id]")) named.removeAttribute("id");
  return [...copy.children].slice(1).flatMap((cell, index) => {
    const label = headings.length > 1 ? [make("small", {}, headings[index])] : [];
    return cell.hasChildNodes() ? [make("p", {}, ...label, ...cell.childNodes)] : [];
  });
}
