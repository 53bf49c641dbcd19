// Saying whether the site works offline: on `<html>`, and on a button in the header.

import { openDialog } from "../../ui/dialog.js";
import { make, makeButton } from "../../ui/dom.js";
import { installAdvice } from "./install.js";

export class Sign {
  #button = makeButton("", () => this.#explain());
  #status = make("span", { className: "fw-unseen", role: "status" });
  #story = "";
  #retry;
  /** @type {(() => HTMLElement) | null} */
  #update = null;

  /** @param {() => void} retry */
  constructor(retry) {
    this.#retry = retry;
    this.#button.className = "fw-offline";
  }

  get state() {
    return document.documentElement.dataset.offline;
  }

  /** @param {number} share */
  saving(share) {
    const story = "The site is being saved on this device. Stay online until it is done.";
    this.#show("saving", `Saving ${Math.floor(share * 100)}%`, story);
  }

  ready() {
    const story = "Every page, search and every calculator is on this device, and needs no signal.";
    this.#show("ready", this.#update ? "New version" : "Works offline", story);
  }

  /** @param {() => HTMLElement} update makes the button that takes the new version */
  outdated(update) {
    this.#update = update;
    if (this.state === "ready") this.ready();
  }

  /** @param {string} reason */
  failed(reason) {
    this.#show("failed", "Online only", `The site is not saved on this device: ${reason}.`);
  }

  /**
   * @param {string} state
   * @param {string} label
   * @param {string} story
   */
  #show(state, label, story) {
    if (!this.#button.isConnected) {
      const title = document.querySelector(".md-header__title");
      if (title) title.after(this.#button, this.#status);
      else document.body.append(this.#button, this.#status);
    }
    // Screen readers hear how a download ends, and nothing on an ordinary visit.
    if (this.state === "saving" && state !== "saving") this.#status.textContent = story;
    document.documentElement.dataset.offline = state;
    this.#button.textContent = label;
    this.#story = story;
  }

  #explain() {
    const retry = makeButton("Retry", () => {
      dialog.close();
      this.#retry();
    });
    const next =
      this.state === "failed" ? [make("div", { className: "fw-buttons" }, retry)] : installAdvice();
    if (this.#update) next.push(make("div", { className: "fw-buttons" }, this.#update()));
    const dialog = openDialog("Offline use", make("p", {}, this.#story), ...next);
  }
}
