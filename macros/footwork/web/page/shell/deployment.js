// A page and its scripts must come from one deployment, or new tables would meet old rules.

import { RETRY } from "../python/core.js";
import { buildOf } from "./site.js";

/** The build that these scripts came with. Previews and exports have none. */
export const BUILD = buildOf(document);

/** Call when the theme has swapped another page in under these scripts. */
export function reloadIfRedeployed() {
  if (buildOf(document) === BUILD) return;
  document.body.style.display = "none";
  location.reload();
}

// Trying again cannot bring back a file that a new deployment has replaced.
document.addEventListener(RETRY, async () => {
  if (!BUILD || !location.protocol.startsWith("http")) return;
  try {
    const response = await fetch(location.pathname, { cache: "no-store" });
    const build = buildOf(new DOMParser().parseFromString(await response.text(), "text/html"));
    if (build && build !== BUILD) location.reload();
  } catch {
    // There is no connection, which the calculator reports.
  }
});
