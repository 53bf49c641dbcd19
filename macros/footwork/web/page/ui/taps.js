// A double tap acts once. Its second half would land on whatever the first put under the thumb.

import { hit } from "./dom.js";

const DOUBLE_TAP_MS = 300;
const SAME_PLACE_PX = 16;

/** What does something when tapped. Fields and folds only change as the reader watches. */
const ACTS = `:is(.fw-button, .fw-close, .fw-undo, .fw-tappable, [data-action], [data-step]),
  rules-calculator a[data-rule]`;
/** The kinds of button that are meant to be tapped several times running. */
const RUNS = ["[data-step]", "[data-repeats]", `[data-action*='"drop":']`, ".fw-bar :last-child"];

/** @type {{ event: MouseEvent, run: string | undefined } | null} */
let last = null;

/**
 * @param {MouseEvent} first
 * @param {MouseEvent} second
 */
function isDouble(first, second) {
  const apart = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < DOUBLE_TAP_MS && apart < SAME_PLACE_PX;
}

addEventListener(
  "click",
  (event) => {
    if (!event.detail) return; // from a key or a script
    const button = hit(event, ACTS);
    const run = RUNS.find((kind) => button?.matches(kind));
    if (last && isDouble(last.event, event) && !(run && run === last.run)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else {
      last = button && { event, run };
    }
  },
  { capture: true },
);

// Whoever has typed between two taps meant both.
addEventListener("beforeinput", () => {
  last = null;
});
