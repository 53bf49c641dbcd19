// No dead ends. When a tap makes another field illegal, that field is mended and the reader is
// told, or else the reason is shown beside the finger. The core says what would mend it.

import { keepHouse } from "../house/house.js";
import { hit, make, makeButton, one } from "../ui/dom.js";
import { redraw } from "../ui/redraw.js";

/** @typedef {import("./calculator.js").RulesCalculator} RulesCalculator */

/**
 * The reader's last change.
 * @typedef {object} Change
 * @property {HTMLElement | null} at the part of the calculator that was used
 * @property {string[]} fields those that it set, which no mend may touch
 * @property {(() => void) | null} undo for a tap; typing is never mended, as it may be half done
 * @property {string[]} mended what has been said of the mends that followed it
 */

export class Refusals {
  #calculator;
  #remark = make("div", { className: "fw-said", role: "status" });
  /** @type {Change | null} */
  #change = null;
  /** The request that the remark is about. */
  #about = "";
  /**
   * The reader's latest event. Its phase says whether it is still being handled.
   * @type {Event | null}
   */
  #touch = null;

  /** @param {RulesCalculator} calculator */
  constructor(calculator) {
    this.#calculator = calculator;
    this.#remark.dataset.added = "";
  }

  /** @param {AddEventListenerOptions} until */
  listen(until) {
    const first = { ...until, capture: true };
    for (const type of ["click", "input", "change"]) {
      document.addEventListener(type, (event) => this.#noteTouch(event), first);
    }
  }

  /** @param {Event} event */
  #noteTouch(event) {
    // A stepper's click makes an input event of its own, and is a tap all the same.
    if (this.#touch?.eventPhase) return;
    this.#touch = event;
    const control = event.type !== "click" && hit(event, "[data-house-rule], [data-ruling]");
    if (!control) return;
    // A menu switches at "input", and its "change" brings nothing new.
    if (event.type === "change" && hit(event, "select")) return;
    const { entries } = this.#calculator;
    const restoreHouse = keepHouse();
    const undo = () => {
      restoreHouse();
      this.#calculator.fill(entries);
    };
    this.#begin(this.#within(event), [], undo);
  }

  /** @param {Event} event */
  #within(event) {
    const part = hit(event, ".fw-field, .fw-switch, .fw-answer > :not(.fw-said), rules-picker");
    return this.#calculator.contains(part) ? part : null;
  }

  /**
   * @param {HTMLElement | null} at
   * @param {string[]} fields
   * @param {(() => void) | null} undo
   */
  #begin(at, fields, undo) {
    this.#change = { at, fields, undo, mended: [] };
    this.#about = "";
  }

  /**
   * Some fields have been set, by hand, by a button or by a script.
   * @param {string[]} fields
   * @param {Values} before the entries as they were
   */
  changed(fields, before) {
    const event = this.#touch?.eventPhase ? this.#touch : null;
    if (event && hit(event, "[data-house-rule], [data-ruling]")) return; // it only cleared a roll
    const tapped = event && !hit(event, "input[type=text], .fw-said, .fw-kept, .fw-undo");
    const undo = () => this.#calculator.fill(before);
    this.#begin(event && this.#within(event), fields, tapped ? undo : null);
  }

  /**
   * The values that mend a refusal which a tap led to, if there are any.
   * @param {Problem[]} problems
   */
  mend(problems) {
    const change = this.#change;
    if (!change?.undo || this.#about) return null;
    const mend = problems
      .flatMap(({ mends }) => mends ?? [])
      .find(({ set }) => Object.keys(set).every((name) => !change.fields.includes(name)));
    if (!mend) return null;
    change.fields.push(...Object.keys(mend.set));
    change.mended.push(mend.said);
    return mend.set;
  }

  /**
   * Say what there is to say about the reply that is now on screen.
   * @param {Problem[]} problems
   * @param {string} request
   */
  show(problems, request) {
    if (this.#about && this.#about !== request) this.#change = null;
    const fresh = !this.#about;
    this.#about = request;
    const { at: finger = null, undo = null, mended = [] } = this.#change ?? {};
    // With no finger to go by, the reader is at the calculator's top, where the main fields are.
    const at = finger ?? this.#boxOf(problems[0])?.closest(".fw-main > *") ?? null;
    const elsewhere = problems.filter((problem) => !this.#isBeside(problem, finger));
    const mends = problems.flatMap((problem) => problem.mends ?? []);
    const buttons = [
      ...mends.map(({ set }) => this.#mendButton(set)),
      ...(undo && (mended.length || elsewhere.length) ? [makeButton("Undo", undo)] : []),
    ];
    if (!buttons.length && !elsewhere.length) return this.#remark.remove();
    const reasons = make("span", { className: "fw-bad" });
    redraw(reasons, elsewhere.map(({ html }) => html).join(" "));
    const words = [mended.join(" "), mended.length && elsewhere.length ? " " : "", reasons];
    const text = mended.length || elsewhere.length ? [make("span", {}, ...words)] : [];
    this.#remark.replaceChildren(...text, ...buttons);
    const above = at?.isConnected ? lastInRow(at) : one(this.#calculator, ".fw-notice");
    if (above.nextElementSibling !== this.#remark) above.after(this.#remark);
    // After the calculator has held the tapped control still, which would undo this.
    if (finger && fresh) queueMicrotask(() => this.#remark.scrollIntoView({ block: "nearest" }));
  }

  /** @param {Problem | undefined} problem */
  #boxOf(problem) {
    return this.#calculator.form.fields.get(problem?.field ?? "")?.box;
  }

  /**
   * Whether the reader can see the reason already: at its own field, or at the calculator's top.
   * @param {Problem} problem
   * @param {Element | null} finger
   */
  #isBeside(problem, finger) {
    const box = this.#boxOf(problem);
    return finger ? finger === box : !box || Boolean(box.closest(".fw-main, .fw-hidden"));
  }

  /** @param {Values} set */
  #mendButton(set) {
    const { form, memory } = this.#calculator;
    const changes = Object.entries(set).map(([name, text]) => inWords(form.fields.get(name), text));
    return makeButton(`Set ${changes.join(" and ")}`, () => memory.replace(set));
  }
}

/**
 * @param {import("./field.js").Field | undefined} field
 * @param {string} text the value that it would have
 */
function inWords(field, text) {
  const choice = field?.box.querySelector(`:is(option, [type=radio])[value="${CSS.escape(text)}"]`);
  const label = choice?.closest("option, label")?.textContent;
  const state = field?.controls[0].type === "checkbox" && (text === "true" ? "on" : "off");
  return `${field?.label} to ${state || label || text || "nothing"}`;
}

/**
 * Fields stand two to a row, and a remark between them would push one of them down.
 * @param {Element} part
 * @returns {Element}
 */
function lastInRow(part) {
  const { bottom } = part.getBoundingClientRect();
  const row = [...(part.parentElement?.querySelectorAll(":scope > .fw-field") ?? [])];
  const beside = row.slice(row.indexOf(part)).filter((each) => {
    const { top, height } = each.getBoundingClientRect();
    return height && top < bottom;
  });
  return row.includes(part) ? (beside.at(-1) ?? part) : part;
}
