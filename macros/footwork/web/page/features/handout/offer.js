// Taking a table's link. Nothing changes until the reader agrees, and then it can be undone.

import { adoptHouse, keepHouse, ownHouse } from "../../house/house.js";
import { changesBetween, choicesFor, isKnown, settled } from "../../house/names.js";
import { currentQuery, rewriteQuery } from "../../shell/link.js";
import { Banner } from "../../ui/banner.js";
import { make, makeButton } from "../../ui/dom.js";
import { pins } from "../screen/store.js";
import { handoutIn, PARAMETERS } from "./link.js";

/** @typedef {import("./link.js").Handout} Handout */

const LONGEST_QUOTE = 40;
const banner = new Banner({ urgent: true });

export function offerFromAddress() {
  const handout = handoutIn(currentQuery());
  if (handout) offer(handout);
  else banner.hide();
}

/** Once answered, the offer must not come back with every reload. */
function leaveAddress() {
  rewriteQuery((parameters) => {
    for (const name of PARAMETERS) parameters.delete(name);
  });
}

function decline() {
  leaveAddress();
  banner.hide();
}

/** @param {Handout} handout */
export function offer(handout) {
  const changes = [...changesBetween(ownHouse(), settled(handout.names)), ...pinChanges(handout)];
  const strangers = handout.names
    .filter((name) => !isKnown(name))
    .map((name) => `This site has no rule “${name.slice(0, LONGEST_QUOTE)}”, so it is left out`);
  const title = changes.length
    ? "Play by this table’s rules on this device?"
    : "You already have this table’s rules and screen.";
  const items = [...changes, ...strangers].map((text) => make("li", {}, `${text}.`));
  const list = items.length ? [make("ul", {}, ...items)] : [];
  const words = make("div", {}, make("strong", {}, title), ...list);
  if (!changes.length) return banner.show(words, makeButton("OK", decline));
  const agree = makeButton("Use them", () => take(handout));
  agree.classList.add("fw-primary");
  banner.show(words, agree, makeButton("No thanks", decline));
}

/**
 * The table's pins first, then the reader's own.
 * @param {Handout} handout
 */
function screenWith(handout) {
  return [...new Set([...handout.pins, ...pins.items])];
}

/** @param {Handout} handout */
function pinChanges(handout) {
  if (String(screenWith(handout)) === String(pins.items)) return [];
  const { length } = handout.pins;
  const what = length > 1 ? `Its ${length} pins go` : "Its pin goes";
  return [`${what} on your table screen${pins.items.length ? ", above your own" : ""}`];
}

/** @param {Handout} handout */
function take(handout) {
  leaveAddress();
  const [restoreHouse, before] = [keepHouse(), pins.items];
  adoptHouse(choicesFor(settled(handout.names)));
  if (handout.pins.length) pins.items = screenWith(handout);
  const undo = makeButton("Undo", () => {
    restoreHouse();
    // Whatever the reader has pinned since stays.
    const since = pins.items.filter((id) => !handout.pins.includes(id));
    if (handout.pins.length) pins.items = [...new Set([...before, ...since])];
    banner.hide();
  });
  banner.show("You now play by this table’s rules.", undo, banner.closeButton("OK"));
  undo.focus({ preventScroll: true });
}
