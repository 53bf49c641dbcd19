// The current scene, such as the terrain: what the reader last chose in any of a game's calculators.

import { isRecord } from "../../storage/formats.js";
import { recall, remember, watch } from "../../storage/storage.js";

/** Fired on the document; `detail` is the party's id. */
export const SCENE_CHANGED = "footwork:scene";

const VERSION = 1;

/**
 * @param {string} party its id
 * @returns {Values}
 */
export function sceneOf(party) {
  const stored = recall(`scene.${party}`);
  if (stored?.version !== VERSION || !isRecord(stored.values)) return {};
  return Object.fromEntries(Object.entries(stored.values).map(([name, v]) => [name, String(v)]));
}

/**
 * @param {string} party its id
 * @param {() => void} listener told when another tab sets the scene
 * @param {AddEventListenerOptions} until
 */
export function watchScene(party, listener, until) {
  watch(`scene.${party}`, listener, until);
}

/**
 * @param {string} party its id
 * @param {Values} changes
 */
export function setScene(party, changes) {
  remember(`scene.${party}`, { version: VERSION, values: { ...sceneOf(party), ...changes } });
  document.dispatchEvent(new CustomEvent(SCENE_CHANGED, { detail: party }));
}
