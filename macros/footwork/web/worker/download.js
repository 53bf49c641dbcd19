// Fetching the runtime's files, and checking that each is whole.

import { hasHash, hashInName, Store } from "../service/store.js";
import { inflated } from "./inflating.js";
import { downloadOnce, storedBytes } from "./sharing.js";

const REPORT_MS = 200; // each report repaints the page

/** @typedef {(bytes: number) => void} Count */
/** @typedef {{ url: string, size: number }} RuntimeFile */
/**
 * @typedef {object} Source
 * @property {string} root the site's address
 * @property {Record<string, RuntimeFile>} files
 * @property {boolean} stored whether the site is kept on the device
 * @property {boolean} afresh whether to go past the browser's cache
 */

// Taken now, because Pyodide is given a stand-in while the download is still going.
const fetch = self.fetch.bind(self);

/**
 * @param {Source} source
 * @param {(name: string, bytes: ArrayBuffer) => void} onFile
 * @param {(share: number) => void} onProgress given 1 only when every file has passed its check
 */
export async function downloadAll(source, onFile, onProgress) {
  const files = Object.entries(source.files);
  const total = files.reduce((sum, [, file]) => sum + file.size, 0);
  /** @type {Map<string, number>} */
  const received = new Map();
  let reportedAt = performance.now();

  function progress() {
    if (performance.now() < reportedAt + REPORT_MS) return;
    reportedAt = performance.now();
    const bytes = [...received.values()].reduce((sum, each) => sum + each, 0);
    onProgress(Math.min(0.99, bytes / total));
  }

  const loads = files.map(async ([name, file]) => {
    const bytes = await download(source, name, (length) => {
      received.set(name, Math.min(length, file.size));
      progress();
    }).catch((error) => {
      throw error instanceof TypeError ? new Error("the connection failed") : error;
    });
    onFile(name, await inflated(bytes));
  });
  await Promise.all(loads);
  onProgress(1);
}

/**
 * @param {Source} source
 * @param {string} name
 * @param {Count} count
 */
async function download({ root, files, stored, afresh }, name, count) {
  const file = files[name];
  const url = new URL(file.url, root);
  const store = stored ? new Store(new URL(root)) : null;

  // Storage can spoil a file too, and one changed bit could be a wrong answer rather than a crash.
  const atHand = store && !afresh && (await storedBytes(store, file.url, count));
  if (atHand && (await isWhole(atHand, file))) return atHand;

  /** @param {RequestCache} cache */
  async function attempt(cache) {
    async function fromHost() {
      const response = await fetch(url, { cache });
      return response.ok && response.body ? read(response.body, count) : null;
    }
    const bytes = await (store ? downloadOnce(store, file.url, count, fromHost) : fromHost());
    if (!bytes) return "is missing";
    return (await isWhole(bytes, file)) ? bytes : "arrived damaged";
  }

  // A file's name follows its content, so any copy that the browser holds is current.
  const first = await attempt(afresh ? "reload" : "force-cache");
  if (typeof first !== "string") return first;
  await evict(url);
  const second = await attempt("reload");
  if (typeof second === "string") throw new Error(`${name} ${second}`);
  return second;
}

/**
 * @param {ReadableStream<Uint8Array>} body
 * @param {Count} count
 */
async function read(body, count) {
  const reader = body.getReader();
  const parts = [];
  let length = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push({ start: length, bytes: part.value });
    length += part.value.length;
    count(length);
  }
  const whole = new Uint8Array(length);
  for (const { start, bytes } of parts) whole.set(bytes, start);
  return whole.buffer;
}

/**
 * A file's name holds the start of its SHA-256. Plain http has no way to work that out.
 * @param {ArrayBuffer} bytes
 * @param {RuntimeFile} file
 */
async function isWhole(bytes, file) {
  if (bytes.byteLength !== file.size) return false;
  return !crypto.subtle || hasHash(bytes, hashInName(file.url));
}

/**
 * Take a bad copy away from the service worker, which would otherwise serve it for ever.
 * @param {URL} url
 */
async function evict(url) {
  try {
    for (const name of await caches.keys()) {
      const cache = await caches.open(name);
      await cache.delete(url, { ignoreSearch: true, ignoreVary: true });
    }
  } catch {
    // Where storage is denied, nothing is stored.
  }
}
