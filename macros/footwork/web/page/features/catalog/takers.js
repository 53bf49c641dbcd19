// Choosing which calculator a tap on a row fills, where several ask for the table.

import { calculatorOnPage } from "../../calculator/calculator.js";
import { addressOf } from "../../shell/site.js";
import { all, hit, make } from "../../ui/dom.js";

/** @typedef {[calculator: string, field: string, label: string]} Taker */

/** @type {WeakMap<Element, () => Taker>} */
const chosen = new WeakMap();

/**
 * Those on the page, or failing that those that a link can reach.
 * @param {HTMLElement} table
 */
function takersOf(table) {
  /** @type {Taker[]} */
  const takers = JSON.parse(table.dataset.takers ?? "[]");
  const here = takers.filter(([id]) => calculatorOnPage(id));
  return here.length ? here : takers.filter(([id]) => addressOf(id));
}

/** @param {ParentNode} root */
export function offerTakers(root) {
  for (const table of all(root, "table[data-takers]")) {
    const takers = takersOf(table);
    if (chosen.has(table) || !takers.length) continue;
    const menu = make("select", {}, ...takers.map(([, , label]) => make("option", {}, label)));
    chosen.set(table, () => takers[menu.selectedIndex]);
    if (takers.length < 2) continue;
    const label = make("label", { className: "fw-takers screen-only" }, "A tap fills", menu);
    table.parentElement?.before(label);
  }
}

// Before the handler that performs a button's action, which is written for the first of them.
document.addEventListener(
  "click",
  (event) => {
    const table = hit(event, "table[data-takers]");
    const button = hit(event, ".fw-tappable")?.querySelector("[data-action]");
    if (!table || !(button instanceof HTMLElement)) return;
    offerTakers(table.parentElement ?? document);
    const taker = chosen.get(table)?.();
    if (!taker) return;
    const [key] = Object.values(JSON.parse(button.dataset.action ?? "").set);
    button.dataset.action = JSON.stringify({ set: { [taker[1]]: key }, calculator: taker[0] });
  },
  { capture: true },
);
