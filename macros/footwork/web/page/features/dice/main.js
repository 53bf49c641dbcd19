// Dice in a sentence, random tables, and the Dice page's keys.

import { OPENED } from "../../calculator/calculator.js";
import { RulesRandom, RulesRoll } from "./elements.js";
import { addKeys } from "./keys.js";
import { DICE } from "./sheet.js";

/** @typedef {import("../../calculator/calculator.js").RulesCalculator} RulesCalculator */

customElements.define("rules-roll", RulesRoll);
customElements.define("rules-random", RulesRandom);

document.addEventListener(OPENED, (event) => {
  const calculator = /** @type {RulesCalculator} */ (event.target);
  if (calculator.calculatorId === DICE) addKeys(calculator);
});
