// Nothing of the search is fetched until a reader opens it.

import { loadScript } from "../../shell/scripts.js";
import { site } from "../../shell/site.js";
import { Finder } from "./finder.js";

/** Fired on the document whenever the search can find more than it could. */
export const INDEXED = "footwork:indexed";

/** @type {Promise<Finder> | undefined} */
let loading;

/** After a failure, the next call tries again. */
export function loadFinder() {
  loading ??= load().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

async function load() {
  await Promise.all([
    window.footworkIndex ?? loadScript(site.search ?? ""),
    window.MiniSearch ?? loadScript(site.minisearch),
  ]);
  if (!window.MiniSearch || !window.footworkIndex) throw new Error("The search did not load");
  const finder = new Finder(window.MiniSearch, window.footworkIndex);
  finder.index(() => document.dispatchEvent(new Event(INDEXED)));
  return finder;
}
