// Buttons that fill a calculator: rows of an answer, catalog entries, worked examples.

import { activeHouse, borrowHouse, houseParameter } from "../house/house.js";
import { isRuling } from "../house/names.js";
import { KEEPING } from "../shell/link.js";
import { goTo } from "../shell/navigation.js";
import { addressOf } from "../shell/site.js";
import { hit } from "../ui/dom.js";
import { calculatorOnPage } from "./calculator.js";
import { complete } from "./prompts.js";
import { isSlip } from "./slips.js";

/** @typedef {import("./calculator.js").RulesCalculator} RulesCalculator */

/**
 * A link that opens a calculator with these values, if the site has that calculator.
 * @param {string} id
 * @param {Values} values
 */
export function linkTo(id, values, house = houseParameter(activeHouse())) {
  const url = addressOf(id);
  if (url) url.search = String(new URLSearchParams({ calc: id, ...values, house }));
  return url;
}

/**
 * @param {RulesCalculator} calculator
 * @param {Action} action
 * @param {boolean} afresh whether the other fields go back to their starting values
 */
export function perform(calculator, action, afresh = false) {
  const values = { ...action.set };
  const current = { ...(afresh ? calculator.form.starts : calculator.form.values), ...values };
  for (const [name, record] of Object.entries(action.append ?? {})) {
    values[name] = JSON.stringify([...records(current[name]), record]);
  }
  if (action.drop) values[action.drop] = JSON.stringify(records(current[action.drop]).slice(0, -1));
  if (afresh) calculator.fillAfresh(values);
  else calculator.fill(values);
}

/** @param {string} text */
function records(text) {
  return JSON.parse(text || "[]");
}

document.addEventListener("click", (event) => {
  const inRow = hit(event, "a, button") ? null : hit(event, ".fw-tappable");
  const button = hit(event, "[data-action]") ?? inRow?.querySelector("[data-action]");
  if (!(button instanceof HTMLElement)) return;
  /** @type {Action} */
  const action = JSON.parse(button.dataset.action ?? "{}");
  const { afresh } = button.dataset;
  // An example may name its house rules. The rulings stay the reader's.
  const house = button.dataset.house?.split(",").concat(activeHouse().filter(isRuling));
  const around = /** @type {RulesCalculator | null} */ (button.closest("rules-calculator"));
  const calculator = action.calculator ? calculatorOnPage(action.calculator) : around;
  if (!calculator) {
    // One calculator hands on its part, and the next keeps the rest, as it would on the same page.
    const values = { ...action.set, ...(around ? KEEPING : {}) };
    const url = linkTo(action.calculator ?? "", values, house && houseParameter(house));
    if (url) goTo(url);
    return;
  }
  if (button.closest("[data-once]") && isSlip(event, button, action, calculator)) return;
  if (action.append && !complete(action.append, button)) return;
  if (house) borrowHouse(house);
  perform(calculator, action, afresh !== undefined);
  if (calculator !== around) calculator.scrollIntoView();
});
