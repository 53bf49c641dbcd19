// What the build says about the site, and where the site is.

export const site = window.footworkSite;

const script = /** @type {HTMLScriptElement | null} */ (document.currentScript);

/** Worked out from this script's own address, or its page's, so any sub-path will do. */
export const root = script?.src
  ? new URL("../../", script.src)
  : new URL(script?.dataset.root ?? location.href.split(/[?#]/)[0], location.href);

/** @param {Document} page */
export function buildOf(page) {
  return page.querySelector('meta[name="footwork-build"]')?.getAttribute("content");
}

/**
 * The address of a rule, calculator or game, if the site shows it.
 * @param {string} id
 */
export function addressOf(id) {
  return Object.hasOwn(site.addresses, id) ? new URL(site.addresses[id], root) : null;
}
