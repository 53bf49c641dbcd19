import { all, make } from "../ui/dom.js";
import { HouseElement } from "./element.js";
import { activeHouse, switchHouse, switchRuling } from "./house.js";
import { optionIn, titleOf } from "./names.js";

let groups = 0;

/** Switches for house rules and rulings. All those on the site agree. */
export class RulesSwitches extends HouseElement {
  #said = make("p", { className: "fw-said", role: "status" });

  /** @param {string} selector */
  #inputs(selector) {
    return /** @type {HTMLInputElement[]} */ (all(this, selector));
  }

  begin() {
    for (const box of this.#inputs("[data-house-rule]")) {
      box.disabled = false;
      box.onchange = () => this.#flip(box);
    }
    const group = `fw-ruling-${++groups}`;
    for (const chip of this.#inputs("[data-ruling]")) {
      const id = chip.dataset.ruling ?? "";
      Object.assign(chip, { disabled: false, name: `${group}-${id}` });
      chip.onchange = () => switchRuling(id, chip.value);
    }
  }

  /** @param {HTMLInputElement} box */
  #flip(box) {
    const displaced = switchHouse(box.dataset.houseRule ?? "", box.checked).map(titleOf);
    if (!displaced.length) return;
    const subject = `${displaced.join(" and ")} ${displaced.length > 1 ? "are" : "is"}`;
    this.#said.textContent = `${subject} now off, since this one changes the same rule.`;
    box.closest("label")?.after(this.#said);
    this.#said.scrollIntoView({ block: "nearest" });
  }

  refresh() {
    const house = activeHouse();
    this.#said.remove();
    for (const box of this.#inputs("[data-house-rule]")) {
      box.checked = house.includes(box.dataset.houseRule ?? "");
    }
    for (const chip of this.#inputs("[data-ruling]")) {
      chip.checked = chip.value === optionIn(house, chip.dataset.ruling ?? "");
    }
  }
}
