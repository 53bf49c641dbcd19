// The Dice page's keys, which write a formula without bringing up the phone's keyboard.

import { all, hit, make, makeButton, one } from "../../ui/dom.js";
import { holdStill } from "../../ui/thumb.js";
import { withBonus, withDie, withDrop, withExplosion } from "./tapping.js";

/** @typedef {import("../../calculator/calculator.js").RulesCalculator} RulesCalculator */

const DIE_KEYS = [4, 6, 8, 10, 12, 20, 100, "F"].map((sides) => `d${sides}`);

/** @param {RulesCalculator} calculator */
export function addKeys(calculator) {
  const boxes = all(calculator, '[data-field^="formula"]');
  const names = one(calculator, '[data-field="names"]');
  const keys = make("div", { className: "fw-keys fw-wide", role: "group", ariaLabel: "Dice keys" });
  /** @type {Values[]} */
  const earlier = [];
  /** The formula that the keys write in. */
  let current = boxes[0];

  /** @param {HTMLElement} box */
  const textOf = (box) => calculator.form.values[box.dataset.field ?? ""];

  /** @param {HTMLElement} box */
  function choose(box) {
    current = box;
    for (const each of boxes) each.toggleAttribute("data-current", each === box);
  }

  /**
   * @param {string} label
   * @param {(formula: string) => string | null} change
   */
  const key = (label, change) =>
    makeButton(label, () => {
      const name = current.dataset.field ?? "";
      const [old, changed] = [textOf(current), change(textOf(current))];
      if (changed === null || changed === old) return;
      earlier.push({ [name]: old });
      calculator.fill({ [name]: changed });
    });

  const undo = makeButton("Undo", () => {
    const values = earlier.pop();
    if (values) calculator.fill(values);
  });
  const compare = makeButton("Compare", () => {
    const next = boxes.find((box) => !textOf(box)) ?? boxes[boxes.length - 1];
    holdStill(keys, () => choose(next));
  });
  const name = makeButton("Names", () => {
    names.toggleAttribute("data-current", true);
    one(names, "[name]").focus();
  });
  keys.append(
    make(
      "div",
      {},
      ...DIE_KEYS.map((die) => key(die, (formula) => withDie(formula, die))),
      key("−1", (formula) => withBonus(formula, -1)),
      key("+1", (formula) => withBonus(formula, 1)),
      undo,
      key("Clear", () => ""),
    ),
    make(
      "div",
      {},
      key("Drop lowest", (formula) => withDrop(formula, "dl")),
      key("Drop highest", (formula) => withDrop(formula, "dh")),
      key("Explode", withExplosion),
      compare,
      name,
    ),
  );
  keys.classList.add("fw-field"); // so that it is held still while the answer changes
  names.before(keys);
  for (const control of all(calculator, ".fw-main [name]")) {
    control.setAttribute("autocapitalize", "none");
    control.setAttribute("autocorrect", "off");
  }
  calculator.addEventListener("focusin", (event) => {
    const box = hit(event, "[data-field]");
    if (box === names) names.toggleAttribute("data-current", true);
    else if (box && boxes.includes(box)) choose(box);
  });
  choose(current);
}
