// A table's house rules, rulings and screen in one link: `?table=NAMES&pins=IDS`.

import { activeHouse, houseParameter } from "../../house/house.js";
import { namesIn } from "../../house/names.js";
import { screenPage } from "../screen/button.js";
import { pins } from "../screen/store.js";

export const PARAMETERS = ["table", "pins"];
const MOST_PINS = 200;

/** @typedef {{ names: string[], pins: string[] }} Handout */

export function handoutLink() {
  const url = screenPage() ?? new URL(location.href);
  const pinned = screenPage() && pins.items.length ? `&pins=${pins.items}` : "";
  // Commas and colons are left as they are, which keeps the QR code coarse enough to scan.
  const names = houseParameter(activeHouse().map(encodeURIComponent)).replaceAll("%3A", ":");
  url.search = `table=${names}${pinned}`;
  url.hash = "";
  return String(url);
}

/**
 * @param {URLSearchParams} query
 * @returns {Handout | null}
 */
export function handoutIn(query) {
  const names = namesIn(query.get("table") ?? "");
  if (!names.length) return null;
  const ids = screenPage() ? namesIn(query.get("pins") ?? "") : [];
  return { names, pins: [...new Set(ids)].slice(0, MOST_PINS) };
}
