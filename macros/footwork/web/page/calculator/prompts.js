// Prompts: small forms inside an answer, whose values go into the record that they append.

import { all, hit, one } from "../ui/dom.js";
import { ANSWERED } from "./calculator.js";

/**
 * For each calculator, what is typed but not yet sent, so that a new answer does not wipe it.
 * @type {WeakMap<Element, Map<string, string>>}
 */
const drafts = new WeakMap();

/** @param {ParentNode} root */
function partsOf(root) {
  return /** @type {HTMLInputElement[]} */ (all(root, "[data-part]"));
}

/** @param {HTMLElement} part */
function draftOf(part) {
  const calculator = part.closest("rules-calculator") ?? document.body;
  const typed = drafts.get(calculator) ?? new Map();
  drafts.set(calculator, typed);
  const title = part.closest(".fw-prompt")?.getAttribute("aria-label");
  return { typed, key: `${title}\n${part.dataset.part}` };
}

/** @param {HTMLInputElement} part */
function isSound(part) {
  const { low, high, refusal } = part.dataset;
  if (!refusal) return true;
  const amount = /^[+-]?\d{1,9}$/.test(part.value.trim()) ? Number(part.value) : Number.NaN;
  part.setCustomValidity(amount >= Number(low) && amount <= Number(high) ? "" : refusal);
  return part.reportValidity();
}

/**
 * Add the values of the prompt around a button, if there is one, to the record it appends.
 * @param {Record<string, object>} append
 * @param {HTMLElement} button
 * @returns {boolean} false if a value will not do, in which case the reader has been told
 */
export function complete(append, button) {
  const prompt = button.closest(".fw-prompt");
  const parts = prompt ? partsOf(prompt) : [];
  if (!parts.every(isSound)) return false;
  for (const part of parts) {
    const [record] = Object.values(append);
    Object.assign(record, { [part.dataset.part ?? ""]: part.value.trim() });
    const { typed, key } = draftOf(part);
    typed.delete(key);
  }
  return true;
}

document.addEventListener("input", (event) => {
  const part = /** @type {HTMLInputElement | null} */ (hit(event, "[data-part]"));
  if (!part) return;
  part.setCustomValidity("");
  const { typed, key } = draftOf(part);
  typed.set(key, part.value);
});

document.addEventListener(ANSWERED, (event) => {
  for (const part of partsOf(/** @type {HTMLElement} */ (event.target))) {
    const { typed, key } = draftOf(part);
    part.value = typed.get(key) ?? part.value;
  }
});

document.addEventListener("keydown", (event) => {
  const prompt = hit(event, "input[data-part]")?.closest(".fw-prompt");
  // On a phone, Enter only puts the keyboard away, to uncover the other values.
  if (!prompt || event.key !== "Enter" || event.isComposing) return;
  if (!matchMedia("(pointer: coarse)").matches) one(prompt, "[data-action]").click();
});
