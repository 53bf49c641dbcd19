// Starting the worker that runs Python, and waiting for its replies.

import { root, site } from "../shell/site.js";
import { canStore } from "../shell/storing.js";
import { carriedFiles } from "./carried.js";

export const STARTING = "footwork:progress";

const STALL_MS = 30_000;
const START_MS = 90_000;

/** @typedef {{ share: number }} Progress */
/** @typedef {{ python: Worker, ready: Promise<void>, progress: Progress }} Started */

/**
 * The worker fetches the runtime for itself, so a busy page cannot hold it up.
 * @param {boolean} afresh whether to go past the browser's cache
 * @returns {Started} a worker that can be sent its first request at once
 */
export function start(afresh) {
  const orders = carriedFiles() ? {} : { from: source(afresh), snapshot: snapshotPlace() };
  const python = newWorker(orders);
  const progress = { share: carriedFiles() ? 1 : 0 };
  return { python, ready: untilReady(python, progress), progress };
}

/** @param {Progress} progress */
export function announce({ share }) {
  document.dispatchEvent(new CustomEvent(STARTING, { detail: share }));
}

/**
 * @param {Worker} python
 * @param {Progress} progress
 */
async function untilReady(python, progress) {
  const carried = carriedFiles();
  let watchdog = 0;
  try {
    await new Promise((resolve, reject) => {
      function watch() {
        const { share } = progress;
        announce(progress);
        const giveUp = () =>
          reject(new Error(share < 1 ? "the download stalled" : "it took too long"));
        clearTimeout(watchdog);
        watchdog = setTimeout(giveUp, share < 1 ? STALL_MS : START_MS);
      }
      watch();
      replyFrom(python, (downloaded) => {
        progress.share = downloaded;
        watch();
      }).then(resolve, (error) =>
        reject(new Error(error.message, { cause: progress.share === 1 ? "worker" : "download" })),
      );
      if (!carried) return;
      clearTimeout(watchdog); // scripts report no progress, and a slow one is no fault
      handOver(python, carried).then(watch, reject);
    });
  } catch (error) {
    python.terminate();
    throw error;
  } finally {
    clearTimeout(watchdog);
  }
}

/**
 * The orders are part of the script, since a first message waits until the page is idle.
 * @param {object} orders
 */
function newWorker(orders) {
  const type = "text/javascript";
  const script = `const orders = ${JSON.stringify(orders)};\n${site.worker}`;
  // A data: address is the only kind that a page on file:// or in a sandbox may start a worker from.
  const address =
    window.footworkFiles || window.origin === "null"
      ? `data:${type},${encodeURIComponent(script)}`
      : URL.createObjectURL(new Blob([script], { type }));
  return new Worker(address, { type: "module" });
}

/** @param {boolean} afresh */
function source(afresh) {
  return { root: root.href, files: site.runtime, stored: canStore(), afresh };
}

/** Where this site keeps its snapshot, and the build it must be of. */
function snapshotPlace() {
  // What Python's memory holds depends on the browser's WebAssembly features too.
  const key = new URLSearchParams({ build: site.pythonBuild, browser: navigator.userAgent });
  return { cache: `footwork-snapshot:${root.pathname}`, url: `${root}snapshot?${key}` };
}

/**
 * @param {Worker} python
 * @param {(name: string) => Promise<ArrayBuffer>} carried the files of a page that holds its own
 */
function handOver(python, carried) {
  const sent = Object.keys(site.runtime).map(async (name) => {
    const bytes = await carried(name);
    python.postMessage({ name, bytes }, [bytes]);
  });
  return Promise.all(sent);
}

/**
 * @param {Worker} python
 * @param {(share: number) => void} [onProgress]
 * @returns {Promise<string>}
 */
export function replyFrom(python, onProgress) {
  return new Promise((resolve, reject) => {
    python.onerror = (event) => {
      event.preventDefault();
      reject(new Error("its worker failed"));
    };
    python.onmessage = ({ data }) => {
      if (data.error) reject(new Error(data.error));
      else if ("share" in data) onProgress?.(data.share);
      else resolve(data.reply);
    };
  });
}

/**
 * @param {number} patience in milliseconds
 * @param {Promise<string>} reply
 * @returns {Promise<string>}
 */
export function within(patience, reply) {
  let watchdog = 0;
  return new Promise((resolve, reject) => {
    watchdog = setTimeout(() => reject(new Error("it took too long")), patience);
    reply.then(resolve, reject);
  }).finally(() => clearTimeout(watchdog));
}
