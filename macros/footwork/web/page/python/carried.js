// The runtime's files for a page that cannot fetch them.

import { root, site } from "../shell/site.js";

/** @type {Promise<void> | null} */
let loading = null;

/** A sandboxed page has no origin, so it may load scripts from its host but fetch nothing. */
export function carriedFiles() {
  const sandboxed = window.origin === "null" && site.unpacker;
  return window.footworkFiles ?? (sandboxed ? throughScripts : undefined);
}

/** @param {string} name */
async function throughScripts(name) {
  loading ??= new Promise((resolve) => {
    const script = document.createElement("script");
    script.src = String(new URL(site.unpacker ?? "", root));
    script.onload = script.onerror = () => resolve();
    document.head.append(script);
  });
  await loading;
  loading = null;
  if (!window.footworkFiles) throw new Error("its files did not arrive");
  return window.footworkFiles(name);
}
