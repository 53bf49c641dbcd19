// Takes the stand-ins away before any part comes alive, and keeps a new likeness as the reader leaves.

import { keepReply } from "../answers/device.js";
import { RulesView } from "../house/views.js";
import { BUILD } from "../shell/deployment.js";
import { site } from "../shell/site.js";
import { recallText } from "../storage/storage.js";
import { all, hit } from "../ui/dom.js";
import { likenessKey, liveParts, STAND_IN } from "./parts.js";

const UNSETTLED = '[data-stale], rules-calculator:not([data-state="ready"])';
const CONTROLS = "input, option";

window.footworkStandIns?.disconnect();
for (const copy of all(document, `[${STAND_IN}]`)) {
  /** @type {HTMLElement} */ (copy.nextElementSibling).style.display = "";
  copy.remove();
}

/**
 * @param {HTMLElement} part
 * @returns {string} nothing if the built part will do
 */
function copyOf(part) {
  const isText = part instanceof RulesView;
  if (isText && (part.isPaper || part.drawnUnder === site.house)) return "";
  const copy = document.implementation.createHTMLDocument().importNode(part, true);
  const copies = all(copy, CONTROLS);
  for (const [place, control] of all(part, CONTROLS).entries()) {
    const chosen = control instanceof HTMLOptionElement ? "selected" : "checked";
    copies[place].toggleAttribute(chosen, control.matches(":checked"));
    copies[place].setAttribute("value", /** @type {HTMLInputElement} */ (control).value);
    copies[place].removeAttribute("name"); // or it would join the built part's radio buttons
  }
  for (const fold of all(copy, "details[data-fold]")) fold.removeAttribute("open");
  for (const undo of all(copy, ".fw-undo")) undo.remove();
  copy.toggleAttribute("inert", !isText); // what was typed into a copy would go with it
  return copy.outerHTML;
}

function keepLikeness() {
  if (!BUILD || !site.answers || location.search || document.querySelector(UNSETTLED)) return;
  const inputs = all(document, "rules-calculator").map((each) => `inputs:${each.dataset.savedAs}`);
  const pins = all(document, "rules-screen").map(() => "screen");
  const names = ["house", "rulings", "party", ...pins, ...inputs];
  const sources = names.map((name) => [name, recallText(name)]);
  if (sources.every(([, text]) => text === null)) return;
  const parts = liveParts().map(copyOf);
  if (parts.some(Boolean)) keepReply({}, likenessKey(), { build: BUILD, sources, parts });
}

// Not `pagehide`: a tab that is closed in the background may be behind what another has stored.
document.addEventListener("visibilitychange", () => document.hidden && keepLikeness());
// The theme may swap the next page in, and then this one is never hidden.
addEventListener("click", (event) => hit(event, "a[href]") && keepLikeness(), { capture: true });
