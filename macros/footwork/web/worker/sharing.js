// The runtime is downloaded once, though both Python's worker and the service worker want it.

import { hashInName } from "../service/store.js";

/**
 * A file's bytes: from the device, from the service worker's download, or else from `download`,
 * and then stored.
 * @param {import("../service/store.js").Store} store
 * @param {string} url of a file named after its content, from the site's root
 * @param {(received: number) => void} count follows the service worker's download
 * @param {() => Promise<ArrayBuffer | null>} download
 * @returns {Promise<ArrayBuffer | null>}
 */
export function downloadOnce(store, url, count, download) {
  const file = { url, revision: hashInName(url) };
  const channel = new BroadcastChannel(store.name);
  channel.onmessage = ({ data }) => data.url === url && count(data.received);
  return new Promise((resolve, reject) => {
    let began = false;
    async function work() {
      began = true;
      channel.close();
      const arrived = await storedBytes(store, url, count);
      if (arrived) return resolve(arrived);
      const bytes = await download();
      resolve(bytes); // Python need not wait for storage
      if (bytes) await store.keep(file, bytes, {});
    }
    store.inTurn(file, work).catch((error) => {
      channel.close();
      if (began) reject(error);
      else resolve(download()); // locks are denied along with storage
    });
  });
}

/**
 * @param {import("../service/store.js").Store} store
 * @param {string} url
 * @param {(received: number) => void} count
 */
export async function storedBytes(store, url, count) {
  const response = await store.find({ url, revision: hashInName(url) });
  const bytes = await response?.arrayBuffer().catch(() => undefined);
  if (bytes) count(bytes.byteLength);
  return bytes;
}
