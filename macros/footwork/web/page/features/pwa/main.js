// Storing the site on the device, and offering each new deployment.

import { Store } from "../../../service/store.js";
import { isStarting } from "../../python/core.js";
import { BUILD } from "../../shell/deployment.js";
import { NAVIGATED } from "../../shell/navigation.js";
import { root, site } from "../../shell/site.js";
import { canStore } from "../../shell/storing.js";
import { Banner } from "../../ui/banner.js";
import { makeButton } from "../../ui/dom.js";
import { makeItLast } from "./install.js";
import { Sign } from "./sign.js";

const address = site.offline ? String(new URL(site.offline, root)) : "";
const sign = new Sign(look);
const offer = new Banner();
/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let failure = "the connection failed";
let accepted = false;
let declined = false;

/** A site nearer the origin's root may be in control until this one's worker is ready. */
function inControl() {
  return navigator.serviceWorker.controller?.scriptURL === address;
}

/**
 * @param {ServiceWorker} worker
 * @param {"check" | "repair"} ask
 * @returns {Promise<{ whole: boolean, current?: boolean }>}
 */
function askWorker(worker, ask) {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage({ ask, build: BUILD }, [port2]);
  });
}

/** Start saving or look for a new deployment, and bring the sign up to date. */
async function look() {
  try {
    const found = await navigator.serviceWorker.getRegistration(root);
    const known = found?.scope === root.href;
    registration = known ? found : await navigator.serviceWorker.register(address);
    if (!registration) return; // automation can turn service workers off
    registration.onupdatefound = follow;
    follow();
    if (known) registration.update().catch(retireIfGone);
  } catch (error) {
    sign.failed(error instanceof TypeError ? "the connection failed" : "the browser refuses");
  }
}

function follow() {
  for (const worker of [registration?.installing, registration?.waiting, registration?.active]) {
    if (worker) worker.onstatechange = report;
  }
  report();
}

async function report() {
  const { installing, waiting, active } = registration ?? {};
  if (!active) {
    if (!installing && !waiting) sign.failed(failure);
    else if (sign.state !== "saving") sign.saving(0);
    return;
  }
  if (waiting) offerUpdate();
  if (active.state !== "activated") return;
  const { whole, current } = await askWorker(active, "check");
  if (!current && inControl() && !registration?.installing) offerUpdate();
  if (!whole) {
    sign.saving(0);
    if (!(await askWorker(active, "repair")).whole) return sign.failed(failure);
  }
  sign.ready();
  makeItLast();
}

function offerUpdate() {
  // The banner may be out of sight, below a calculator in use. The header's sign never is.
  sign.outdated(updateButton);
  if (!declined)
    offer.show("A new version is ready.", updateButton(), makeButton("Later", decline));
}

function updateButton() {
  const update = makeButton("Update", () => {
    accepted = true;
    if (registration?.waiting) registration.waiting.postMessage({ ask: "take-over" });
    else location.reload();
  });
  update.classList.add("fw-primary");
  return update;
}

function decline() {
  declined = true;
  offer.hide();
}

/** On an author's own machine the port passes to a preview, which a stored site would hide. */
async function retireIfGone() {
  if (!["localhost", "127.0.0.1", "[::1]"].includes(location.hostname)) return;
  const response = await fetch(address, { cache: "no-store" }).catch(() => null);
  if (response?.status === 404 && (await registration?.unregister())) location.reload();
}

function begin() {
  // Python comes first: saving would share its connection and its processor.
  if (!inControl() && isStarting()) {
    setTimeout(begin, 200);
    return;
  }
  let controlled = inControl();
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (accepted) location.reload();
    else if (controlled) offerUpdate(); // another tab took it
    controlled = inControl();
  });
  new BroadcastChannel(new Store(root).name).onmessage = ({ data }) => {
    if (!data.failure) {
      if (sign.state === "saving") sign.saving(data.share);
      return;
    }
    failure = data.failure;
    if (sign.state === "failed") sign.failed(failure);
  };
  addEventListener("online", look);
  document.addEventListener(NAVIGATED, look);
  document.addEventListener("visibilitychange", () => document.hidden || look());
  look();
}

if (canStore()) addEventListener("load", begin);
