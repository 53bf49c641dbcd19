// The worker. It fetches the runtime, or is sent its files, and then answers requests.

import { downloadAll } from "./download.js";
import { receive } from "./files.js";
import { startPython } from "./python.js";

const LULL_MS = 500;

const started = start();
started.catch(fail);
let quiet = 0;

self.onmessage = async ({ data }) => {
  if (data.name) return receive(data.name, data.bytes);
  try {
    const python = await started;
    self.postMessage({ reply: python.handle(data) });
    // Taking the snapshot blocks Python, so it waits for a pause between answers.
    clearTimeout(quiet);
    quiet = setTimeout(python.keepSnapshot, LULL_MS);
  } catch (error) {
    fail(error);
  }
};

async function start() {
  const report = (/** @type {number} */ share) => self.postMessage({ share });
  const downloaded = orders.from && downloadAll(orders.from, receive, report);
  const [python] = await Promise.all([startPython(orders.snapshot ?? null), downloaded]);
  self.postMessage({ reply: "" });
  return python;
}

/** @param {unknown} error */
function fail(error) {
  const lines = String(error instanceof Error ? error.message : error)
    .trim()
    .split("\n");
  self.postMessage({ error: lines.at(-1) || "Python failed" });
}
