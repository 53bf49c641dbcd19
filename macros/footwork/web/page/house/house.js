// Which house rules are on: the link's, else the reader's switches over the site's defaults.

import { currentQuery, rewriteQuery } from "../shell/link.js";
import { site } from "../shell/site.js";
import { recall, remember } from "../storage/storage.js";

export const HOUSE_CHANGED = "footwork:house";
const AS_PRINTED = "none";
const KNOWN = [...new Set(Object.values(site.houseRules).flat())];

function namedInLink() {
  const names = currentQuery().getAll("house").join(",");
  return names
    .toLowerCase()
    .split(/[,\s]+/)
    .filter(Boolean);
}

/** Names in the link that this site has no house rule for. */
export function unknownInLink() {
  return namedInLink().filter((name) => name !== AS_PRINTED && !KNOWN.includes(name));
}

export function activeHouse() {
  const named = namedInLink();
  if (named.length) return KNOWN.filter((id) => named.includes(id));
  const switched = Object(recall("house"));
  return KNOWN.filter((id) =>
    Object.hasOwn(switched, id) ? switched[id] : site.house.includes(id),
  );
}

/**
 * Only the house rules that bear on an id, so that other games' switches cost nothing.
 * @param {string} id of a rule, table or calculator
 */
export function houseFor(id, house = activeHouse()) {
  return (site.houseRules[id.split(".")[0]] ?? []).filter((name) => house.includes(name));
}

/** @param {string[]} house */
export function houseParameter(house) {
  return house.join(",") || AS_PRINTED;
}

/**
 * Use these house rules on this page only, as a link would.
 * @param {string} parameter
 */
export function borrowHouse(parameter) {
  rewriteQuery((parameters) => parameters.set("house", parameter));
  document.dispatchEvent(new Event(HOUSE_CHANGED));
}

/**
 * @param {string} id
 * @param {boolean} on
 */
export function switchHouse(id, on) {
  const house = [...activeHouse().filter((name) => name !== id), ...(on ? [id] : [])];
  remember("house", { ...recall("house"), [id]: on });
  if (namedInLink().length) borrowHouse(houseParameter(house));
  else document.dispatchEvent(new Event(HOUSE_CHANGED));
}
