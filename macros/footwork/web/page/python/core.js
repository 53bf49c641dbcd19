// The page's line to rules_core: one worker, one request in flight, only the newest waiting.

import { announce, replyFrom, STARTING, start, within } from "./start.js";

/** Fired on the document while Python starts; `detail` is the share downloaded. */
export const PROGRESS = STARTING;
/** Fired on the document when a reader asks to try again. */
export const RETRY = "footwork:retry";

const ANSWER_MS = 10_000;

/** @typedef {{ message: object, resolve: (reply: any) => void, reject: (error: Error) => void }} Job */

/** @type {Map<unknown, Job>} */
const waiting = new Map();
/** @type {import("./start.js").Started | null} */
let started = null;
let working = false;
let couldNotLoad = false;
/** Whether files that seemed whole would not start, so that a retry must trust no cached copy. */
let suspectFiles = false;

addEventListener("online", () => couldNotLoad && retry());

/**
 * Ask the core. A newer request from the same asker replaces one that has not started.
 * @param {unknown} asker
 * @param {object} message
 * @returns {Promise<any>} the reply, or null if it was replaced
 */
export function ask(asker, message) {
  waiting.get(asker)?.resolve(null);
  return new Promise((resolve, reject) => {
    waiting.set(asker, { message, resolve, reject });
    if (!working) work();
  });
}

export function retry() {
  document.dispatchEvent(new Event(RETRY));
}

async function work() {
  working = true;
  await Promise.resolve(); // the page's other elements are about to ask too
  while (waiting.size) {
    const [asker, job] = next();
    waiting.delete(asker);
    try {
      await finish(await send(job), job);
    } catch (error) {
      couldNotLoad = true;
      suspectFiles = error instanceof Error && error.cause === "worker";
      const reason = error instanceof Error ? error.message : error;
      for (const each of [job, ...waiting.values()])
        each.reject(new Error(`The calculator could not load: ${reason}.`));
      waiting.clear();
    }
  }
  working = false;
}

/**
 * A worker that is still starting is asked all the same, and answers while the page is busy.
 * @param {Job} job
 */
async function send(job) {
  couldNotLoad = false;
  const early = window.footworkEarly;
  window.footworkEarly = undefined;
  if (early) announce(early.progress); // no calculator was there to hear of it
  const worker = started ?? early ?? start(suspectFiles);
  worker.python.postMessage(JSON.stringify(job.message));
  await worker.ready;
  started = worker;
  suspectFiles = false;
  return worker.python;
}

/** The oldest job, unless one is for something that the reader can see. */
function next() {
  const jobs = [...waiting];
  return (jobs.length > 1 && jobs.find(([asker]) => inView(asker))) || jobs[0];
}

/** @param {unknown} asker */
function inView(asker) {
  if (!(asker instanceof Element)) return false;
  const { top, bottom } = asker.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

/**
 * @param {Worker} python
 * @param {Job} job
 */
async function finish(python, job) {
  try {
    const reply = JSON.parse(await within(ANSWER_MS, replyFrom(python)));
    if (reply.fault) job.reject(new Error(reply.fault));
    else job.resolve(reply);
  } catch (error) {
    // A stuck or crashed Python cannot be interrupted, only replaced.
    python.terminate();
    started = null;
    job.reject(new Error(`The calculator stopped: ${/** @type {Error} */ (error).message}.`));
  }
}
