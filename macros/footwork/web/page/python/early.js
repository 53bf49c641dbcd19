// Runs in the head of a page with a calculator, so that Python starts while the page is laid out.

import { start } from "./start.js";

if (location.protocol.startsWith("http") && window.origin !== "null") {
  window.footworkEarly = start(false);
  window.footworkEarly.ready.catch(() => {}); // the first calculator to ask reports it
}
