// The replies that this device has shown, each stored as `[rank, reply]` under its core and its
// request. They share their room with what the reader has entered, and give way to it.

import { site } from "../shell/site.js";
import { dropSpare, readSpare, spareNames, writeSpare } from "../storage/spare.js";

const VERSION = 1;
/** In characters. The smallest browsers' storage holds five times as many. */
const BOUND = 500_000;
const LARGEST = 120_000;
/** How much may be written before the total is counted again. */
const SLACK = 40_000;

const OURS = `${VERSION}:${site.answers}:`;

/**
 * The reply that each asker is showing.
 * @type {WeakMap<object, string>}
 */
const showing = new WeakMap();
let uncounted = 0;

/** @param {string} key */
export function keptReply(key) {
  try {
    const [, reply] = JSON.parse(readSpare(OURS + key) ?? "[]");
    return reply?.constructor === Object ? reply : null;
  } catch {
    return null;
  }
}

/**
 * The higher its rank, the longer it stays: first what a page was left showing, latest first, and
 * then what a later tap replaced. So a long fight cannot push out another page's answers.
 * @param {object} asker
 * @param {string} key
 * @param {object} reply
 */
export function keepReply(asker, key, reply) {
  const before = showing.get(asker);
  if (before === key) return;
  showing.set(asker, key);
  const replaced = before && readSpare(OURS + before);
  if (replaced)
    writeSpare(OURS + before, replaced.replace(/\d+/, String(Math.floor(Date.now() / 2))));
  const text = JSON.stringify([Date.now(), reply]);
  const size = key.length + text.length;
  if (size > LARGEST) return;
  uncounted += size;
  if (!writeSpare(OURS + key, text) || uncounted > SLACK) prune();
}

export function prune() {
  uncounted = 0;
  const entries = spareNames().map((name) => {
    const text = (name.startsWith(OURS) && readSpare(name)) || "";
    return { name, rank: Number.parseInt(text.slice(1), 10) || 0, size: name.length + text.length };
  });
  let room = BOUND - SLACK;
  for (const { name, rank, size } of entries.sort((a, b) => b.rank - a.rank)) {
    room -= size;
    if (!rank || room < 0) dropSpare(name);
  }
}
