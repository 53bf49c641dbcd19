// Roll it. The seed is drawn here, since a restored snapshot of Python would repeat its numbers.

import { ANSWERED } from "../../calculator/calculator.js";
import { all, hit } from "../../ui/dom.js";

/** @typedef {import("../../calculator/calculator.js").RulesCalculator} RulesCalculator */

/**
 * The calculator whose dice are on their way.
 * @type {EventTarget | null}
 */
let rolling = null;

/** @param {RulesCalculator} calculator */
function seedField(calculator) {
  return [...calculator.form.fields.values()].find((field) => "seed" in field.box.dataset);
}

document.addEventListener("click", (event) => {
  const around = hit(event, "[data-roll]")?.closest("rules-calculator");
  const calculator = /** @type {RulesCalculator | undefined} */ (around);
  const field = calculator && seedField(calculator);
  if (!field) return;
  const [seed] = crypto.getRandomValues(new BigUint64Array(1));
  rolling = calculator;
  calculator.fill({ [field.name]: String(seed) });
});

// Dice thrown under one set of rules say nothing about another.
document.addEventListener("change", (event) => {
  if (!hit(event, "[data-house-rule], [data-ruling]")) return;
  for (const calculator of /** @type {RulesCalculator[]} */ (all(document, "rules-calculator"))) {
    const field = seedField(calculator);
    if (field?.value) calculator.fill({ [field.name]: "" });
  }
});

document.addEventListener(ANSWERED, ({ target }) => {
  if (target !== rolling || !(target instanceof Element)) return;
  rolling = null;
  const roll = target.querySelector(".fw-roll");
  roll?.classList.add("fw-fresh");
  // After the calculator has held the tapped control still, which would undo this.
  queueMicrotask(() => roll?.scrollIntoView({ block: "nearest" }));
});
