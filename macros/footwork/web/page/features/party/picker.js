// The party's names above a calculator. One tap fills it.

import { perform } from "../../calculator/actions.js";
import { ANSWERED } from "../../calculator/calculator.js";
import { HouseElement } from "../../house/element.js";
import { houseFor } from "../../house/house.js";
import { ask } from "../../python/core.js";
import { CHANGED } from "../../storage/kept.js";
import { make, makeButton } from "../../ui/dom.js";
import { membersOf, party, partyPage } from "./store.js";

/** @typedef {import("../../calculator/calculator.js").RulesCalculator} RulesCalculator */

export class RulesPicker extends HouseElement {
  /** Who was tapped last, and that member's ways once Python has given them. */
  #name = "";
  /** @type {FillReply["ways"]} */
  #ways = [];
  /** Kept from member to member: if one swims, so does the next, where it can. */
  #way = "";
  #waiting = false;
  #complaint = "";

  get #calculator() {
    return /** @type {RulesCalculator} */ (this.closest("rules-calculator"));
  }

  begin() {
    party.addEventListener(CHANGED, () => this.#forget(), this.untilRemoved);
    this.#calculator.addEventListener(ANSWERED, () => this.#checkStillTrue(), this.untilRemoved);
  }

  refresh() {
    const focused = /** @type {HTMLElement | null} */ (this.querySelector(":focus"))?.dataset.key;
    const { role, label = "" } = this.dataset;
    const scrolled = this.querySelector(".fw-names")?.scrollLeft ?? 0;
    const chips = membersOf(this.#calculator.dataset.roster ?? "").flatMap((m) => this.#chips(m));
    const names = make("div", { className: "fw-names", role: "group", ariaLabel: label }, ...chips);
    const caption = role ? [make("small", { ariaHidden: "true" }, label)] : [];
    this.replaceChildren(...(chips.length ? [...caption, names] : []));
    const complaint = this.#complaint || party.trouble;
    if (complaint) {
      const link = make("a", { href: String(partyPage()) }, "Open the party");
      this.append(make("p", { className: "fw-problem", role: "alert" }, complaint, " ", link));
    }
    names.scrollLeft = scrolled;
    chips.find((chip) => chip.dataset.key === focused)?.focus({ preventScroll: true });
  }

  /**
   * A member's button, followed by a menu of its ways if it is in use and has several.
   * @param {Member} member
   * @returns {HTMLElement[]}
   */
  #chips(member) {
    const chosen = member.name === this.#name;
    const name = makeButton(member.name, () => this.#pick(member, this.#way));
    name.ariaPressed = String(chosen);
    name.ariaBusy = String(chosen && this.#waiting);
    name.dataset.key = `member ${member.name}`;
    if (!chosen || this.#ways.length < 2) return [name];
    const options = this.#ways.map(({ key, label }) => new Option(label, key));
    const ways = make("select", { ariaLabel: `How ${member.name} moves` }, ...options);
    ways.value = this.#way;
    ways.onchange = () => this.#pick(member, ways.value);
    ways.dataset.key = "ways";
    return [name, ways];
  }

  /**
   * @param {Member} member
   * @param {string} wanted the way to use, if the member has it
   */
  async #pick(member, wanted) {
    const calculator = this.#calculator;
    const id = calculator.calculatorId;
    if (this.#waiting && member.name === this.#name && wanted === this.#way) return; // tapped twice
    if (member.name !== this.#name) this.#ways = [];
    this.#name = member.name;
    this.#way = wanted;
    this.#complaint = "";
    this.#waiting = true;
    this.refresh();
    const request = { op: "party_fill", party: calculator.dataset.party, calculator: id, member };
    try {
      /** @type {FillReply | null} */
      const reply = await ask(this, { ...request, role: this.dataset.role, house: houseFor(id) });
      if (!reply || member.name !== this.#name) return;
      const way = reply.ways.find(({ key }) => key === wanted) ?? reply.ways[0];
      this.#ways = reply.ways;
      this.#way = way.key;
      const set = { ...reply.afresh, ...way.values };
      perform(calculator, { set, append: way.append, calculator: id });
      if (!Object.keys(way.values).length) this.#name = ""; // it has joined a list, not filled the form
    } catch (error) {
      this.#name = "";
      this.#complaint = /** @type {Error} */ (error).message;
    }
    this.#waiting = false;
    this.refresh();
    this.querySelector("select")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** A name stays lit only while the form holds that member's values. */
  #checkStillTrue() {
    const way = this.#ways.find(({ key }) => key === this.#way);
    if (!way || this.#waiting) return;
    const { values } = this.#calculator.form;
    if (Object.entries(way.values).some(([name, text]) => values[name] !== text)) this.#forget();
  }

  #forget() {
    this.#name = this.#complaint = "";
    this.#ways = [];
    this.#waiting = false;
    this.refresh();
  }
}
