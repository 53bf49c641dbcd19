// Runs in the head of a page with a calculator, so that Python starts while the page is laid out.

import { start } from "./start.js";

if (location.protocol.startsWith("http")) {
  window.footworkEarly = start(false);
  window.footworkEarly.ready.catch(() => {}); // the first calculator to ask reports it
  // A worker's thread starts only once the browser has replied and the page is free to hear it. With
  // the site on the device, the theme's long script would get in first. Waiting for an empty script
  // leaves the page idle for about as long as that reply takes.
  const empty = URL.createObjectURL(new Blob([], { type: "text/javascript" }));
  if (document.readyState === "loading") document.write(`<script src="${empty}"></script>`);
}
