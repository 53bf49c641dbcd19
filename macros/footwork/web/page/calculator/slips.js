// Telling the second half of a double tap from a tap that was meant.

import { ANSWERED } from "./calculator.js";

const DOUBLE_TAP_MS = 300;
const SAME_PLACE_PX = 16;

/**
 * The buttons tapped in each calculator since its last answer, which may have changed what they do.
 * @type {WeakMap<EventTarget, Set<HTMLElement>>}
 */
const tappedIn = new WeakMap();
/** @type {{ event: MouseEvent, button: HTMLElement, run: string } | undefined} */
let last;

document.addEventListener(ANSWERED, ({ target }) => target && tappedIn.delete(target));

/**
 * Undo, and a bar's last button, are meant to be tapped several times running.
 * @param {HTMLElement} button
 * @param {Action} action
 */
function runOf(button, action) {
  if (action.drop) return "back";
  return button.matches(".fw-bar button:last-child") ? "on" : "";
}

/**
 * A slow answer leaves the same button under the thumb, and a quick one puts a new button there.
 * @param {MouseEvent} event
 * @param {HTMLElement} button
 * @param {Action} action
 * @param {HTMLElement} calculator
 */
export function isSlip(event, button, action, calculator) {
  const tapped = tappedIn.get(calculator) ?? new Set();
  if (action.append && tapped.has(button) && calculator.dataset.state === "loading") return true;
  const run = runOf(button, action);
  const same = last?.button === button && tapped.has(button);
  const replaced = !same && !(run && run === last?.run);
  if (last && replaced && isDouble(last.event, event)) return true;
  tappedIn.set(calculator, tapped.add(button));
  last = { event, button, run };
  return false;
}

/**
 * @param {MouseEvent} first
 * @param {MouseEvent} second
 */
function isDouble(first, second) {
  const apart = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  const byPointer = second.detail > 0;
  return byPointer && second.timeStamp - first.timeStamp < DOUBLE_TAP_MS && apart < SAME_PLACE_PX;
}
