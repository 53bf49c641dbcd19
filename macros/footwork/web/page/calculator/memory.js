// What a calculator remembers: its inputs, and any that a link or Reset took the place of.

import { dropLink, KEEPING, linkedValues } from "../shell/link.js";
import { all, make, makeButton, one } from "../ui/dom.js";
import { differences, SavedInputs } from "./saved.js";

/** @typedef {import("./calculator.js").RulesCalculator} RulesCalculator */

export class Memory {
  #calculator;
  #page;
  #saved;
  #note = make("div", { className: "fw-kept", role: "status" });
  #reset = makeButton("Reset", () => this.#resetOrUndo());
  /**
   * What Reset cleared, until the next edit.
   * @type {Values | null}
   */
  #cleared = null;

  /** @param {RulesCalculator} calculator still showing the values that it was built with */
  constructor(calculator) {
    const { calculatorId, form } = calculator;
    this.#calculator = calculator;
    this.#page = calculator.entries;
    // Named by its author's values and not by its page, so that it is one calculator wherever shown.
    const given = new URLSearchParams(differences(this.#page, form.starts));
    const name = `${calculatorId}?${given}`;
    const others = all(document, "rules-calculator").filter((each) => each !== calculator);
    const taken = others.map((each) => each.dataset.savedAs);
    let unique = name;
    for (let copy = 2; taken.includes(unique); copy++) unique = `${name}#${copy}`;
    calculator.dataset.savedAs = unique;
    this.#saved = new SavedInputs(unique, this.#page);
    calculator.rulings.inherit(this.#saved.stored);
    one(calculator, ".fw-notice").after(this.#note);
    one(calculator, ".fw-tools").append(this.#reset);
  }

  /** A link is for the first calculator of its kind on the page. */
  get #link() {
    const id = this.#calculator.calculatorId;
    const first = all(document, "rules-calculator").find((each) => each.dataset.calculator === id);
    return first === this.#calculator ? linkedValues(id) : null;
  }

  /** Fill the form as the reader left it. */
  restore() {
    const { values } = this.#saved;
    this.#calculator.form.fill(values);
    this.#saved.release(values);
    this.#showAside();
  }

  /**
   * Fill the form from the address. Nothing stored is replaced until the reader edits it.
   * @returns {boolean} whether the address was for this calculator
   */
  followLink() {
    const link = this.#link;
    if (!link) return false;
    const { form } = this.#calculator;
    this.protect(this.#saved.values);
    const keeping = Object.keys(KEEPING).every((name) => name in link);
    const others = keeping ? this.#saved.values : this.#calculator.rulings.without(form.starts);
    form.fill(keeping ? others : { ...others, ...link });
    if (keeping) form.fill(link); // as an edit would, so that it clears an old roll
    this.#showAside();
    return true;
  }

  /**
   * Set aside values that hold a list of records, such as a tracker's: they cannot be typed again.
   * @param {Values} values
   */
  protect(values) {
    if (this.#hasRecords(values)) this.#saved.setAside(values);
  }

  /** @param {Values} values */
  #hasRecords(values) {
    return Object.values(differences(values, this.#page)).some((text) => /^\[\s*\{/.test(text));
  }

  edited() {
    const { form } = this.#calculator;
    if (this.#link) dropLink(form.fields.keys());
    if (this.#cleared) this.#reset.textContent = "Reset";
    this.#cleared = null;
    const kept = this.#saved.save(this.#calculator.entries);
    this.#showAside();
    if (!kept && this.#hasRecords(this.#calculator.entries) && !this.#note.hasChildNodes()) {
      this.#note.append("This browser is not saving, so a reload would lose these entries.");
    }
  }

  #resetOrUndo() {
    const calculator = this.#calculator;
    if (this.#cleared) {
      this.#saved.release(this.#cleared);
      return calculator.fill(this.#cleared);
    }
    const values = calculator.entries;
    if (!Object.keys(differences(values, this.#page)).length) return;
    this.protect(values);
    calculator.fill(this.#page);
    this.#cleared = values;
    this.#reset.textContent = "Undo reset";
  }

  #showAside() {
    const calculator = this.#calculator;
    if (!this.#saved.hasAside(calculator.entries)) return this.#note.replaceChildren();
    if (this.#note.querySelector("button")) return;
    this.#note.replaceChildren(
      make("span", {}, "Your earlier entries are set aside."),
      makeButton("Bring back", () => {
        calculator.fill(this.#saved.takeBack(calculator.entries));
        this.#reset.focus({ preventScroll: true });
      }),
      makeButton("Discard", () => {
        this.#saved.discardAside();
        this.#showAside();
        this.#reset.focus({ preventScroll: true });
      }),
    );
  }
}
