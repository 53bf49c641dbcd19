import { all } from "../ui/dom.js";
import { HouseElement } from "./element.js";
import { activeHouse, switchHouse } from "./house.js";

/** House-rule switches. All those on a page agree. */
export class RulesSwitches extends HouseElement {
  get #boxes() {
    return /** @type {HTMLInputElement[]} */ (all(this, "[data-house-rule]"));
  }

  begin() {
    for (const box of this.#boxes) {
      box.disabled = false;
      box.onchange = () => switchHouse(box.dataset.houseRule ?? "", box.checked);
    }
  }

  refresh() {
    const house = activeHouse();
    for (const box of this.#boxes) box.checked = house.includes(box.dataset.houseRule ?? "");
  }
}
