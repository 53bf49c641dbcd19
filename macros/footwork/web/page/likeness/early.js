// Runs in a page's head, and puts each part's likeness in place as the part is parsed.

import { keptReply } from "../answers/device.js";
import { buildOf } from "../shell/site.js";
import { recallText } from "../storage/storage.js";
import { likenessKey, liveParts, STAND_IN } from "./parts.js";

/** @type {import("./parts.js").Likeness | null} */
const likeness = location.search ? null : keptReply(likenessKey());
let placed = 0;

function standIn() {
  const parts = liveParts();
  for (const part of parts.slice(placed)) {
    const html = likeness?.parts[placed++];
    if (!html || likeness.build !== buildOf(document)) continue;
    part.insertAdjacentHTML("beforebegin", html);
    part.previousElementSibling?.setAttribute(STAND_IN, "");
    part.style.display = "none";
  }
}

if (likeness?.sources?.every(([name, text]) => recallText(name) === text)) {
  window.footworkStandIns = new MutationObserver(standIn);
  window.footworkStandIns.observe(document, { childList: true, subtree: true });
}
