// Runs in the head of a page with a calculator, so that Python starts while the page is laid out.

import { start } from "./start.js";

// Instant navigation can run this again, when the site's own script has long had a worker.
if (location.protocol.startsWith("http") && !customElements.get("rules-calculator")) {
  window.footworkEarly = start(false);
  window.footworkEarly.ready.catch(() => {}); // the first calculator to ask reports it
}
