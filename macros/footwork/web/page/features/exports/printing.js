// Printing, once every rule and table on the page is that of the rules in play.

import { drawAll, staleViews } from "../../house/views.js";
import { NAVIGATED } from "../../shell/navigation.js";
import { Banner } from "../../ui/banner.js";
import { all, hit, makeButton } from "../../ui/dom.js";

const banner = new Banner({ urgent: true });
let waiting = new AbortController();

function stop() {
  waiting.abort();
  banner.hide();
}

export async function printPage() {
  stop();
  waiting = new AbortController();
  const { signal } = waiting;
  if (staleViews().length) {
    banner.show("Working out this page for your rules, to print it…", makeButton("Cancel", stop));
    try {
      await drawAll(signal);
    } catch (error) {
      if (signal.aborted) return;
      const why = /** @type {Error} */ (error).message;
      const text = `Nothing was printed, since this page does not show your rules yet. ${why}`;
      return banner.show(text, makeButton("Retry", printPage), banner.closeButton("Close"));
    }
    if (signal.aborted) return;
    banner.hide();
  }
  print();
}

document.addEventListener(NAVIGATED, stop);
document.addEventListener("click", (event) => hit(event, "[data-print]") && printPage());

addEventListener(
  "keydown",
  (event) => {
    const isPrint = event.key === "p" && (event.ctrlKey || event.metaKey) && !event.altKey;
    if (!isPrint || !staleViews().length) return;
    event.preventDefault();
    printPage();
  },
  { capture: true },
);

/** @param {boolean} open */
function setFallbacks(open) {
  for (const fold of all(document, ".fw-fallback")) fold.toggleAttribute("open", open);
  for (const view of staleViews()) view.refresh(); // now, before Python is asked for them all
}

setFallbacks(false);
addEventListener("afterprint", () => setFallbacks(false));
// The browser's own menu cannot wait. print.css leaves out what is stale, and the next try has it.
addEventListener("beforeprint", () => {
  setFallbacks(true);
  stop();
  waiting = new AbortController();
  drawAll(waiting.signal).catch(() => {});
});
