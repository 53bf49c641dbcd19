// What is pinned, in order.

import { isRecord, Unreadable, unwrap } from "../../storage/formats.js";
import { Kept } from "../../storage/kept.js";

const SCREEN = {
  format: "footwork-screen",
  version: 1,
  noun: "table screen",

  /** @param {string[]} ids */
  wrap: (ids) => ({
    format: SCREEN.format,
    version: SCREEN.version,
    pins: ids.map((id) => ({ id })),
  }),

  /**
   * @param {string} text
   * @returns {string[]}
   */
  read(text) {
    const { pins } = unwrap(text, SCREEN);
    if (!Array.isArray(pins) || !pins.every((pin) => isRecord(pin) && typeof pin.id === "string")) {
      throw new Unreadable("has no list of pins");
    }
    return [...new Set(pins.map(({ id }) => id))];
  },
};

/** @type {Kept<string>} */
export const pins = new Kept("screen", SCREEN);

/**
 * @param {string} id
 * @param {number} place
 */
export function pin(id, place = Infinity) {
  pins.items = pins.items.filter((each) => each !== id).toSpliced(place, 0, id);
}

/** @param {string} id */
export function unpin(id) {
  pins.items = pins.items.filter((each) => each !== id);
}
