// The code that puts a calculator, as it now stands, in a frame on another site.

import { houseFor, houseParameter } from "../../house/house.js";
import { root } from "../../shell/site.js";
import { openDialog } from "../../ui/dialog.js";
import { make, one } from "../../ui/dom.js";
import { copyBox, menu } from "./copying.js";

/** @typedef {import("../../calculator/calculator.js").RulesCalculator} RulesCalculator */

/** For the line under the calculator, and for an answer that grows. */
const SPARE_HEIGHT = 80;

/**
 * @param {RulesCalculator[]} calculators
 * @param {string} folder of the embeds, from the site's root
 */
export function openEmbed(calculators, folder) {
  const box = copyBox("Copy embed code");
  const show = () => box.show(code(calculators[which.select.selectedIndex], folder));
  const which = menu("Calculator", calculators.map(titleOf), show);
  which.field.hidden = calculators.length < 2;
  show();
  const advice = "For a wiki that allows frames. It opens with your values and house rules.";
  openDialog(
    "Embed a calculator",
    make("div", { className: "fw-taking" }, make("p", {}, advice), which.field, box.element),
  );
}

/** @param {HTMLElement} calculator */
function titleOf(calculator) {
  return one(calculator, ".fw-name").textContent ?? "";
}

/**
 * @param {RulesCalculator} calculator
 * @param {string} folder
 */
function code(calculator, folder) {
  const { calculatorId: id, form } = calculator;
  const { starts } = form;
  const changed = Object.entries(form.values).filter(([name, value]) => value !== starts[name]);
  const url = new URL(`${folder}/${id}.html`, root);
  const house = houseParameter(houseFor(id));
  url.search = String(new URLSearchParams([["calc", id], ...changed, ["house", house]]));
  const frame = make("iframe", {});
  const attributes = {
    src: url.href,
    title: titleOf(calculator),
    width: "100%",
    height: String(calculator.offsetHeight + SPARE_HEIGHT),
    style: "border:0",
    loading: "lazy",
  };
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  return frame.outerHTML;
}
