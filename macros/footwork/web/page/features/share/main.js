// Passing a calculator to another phone, as a link or its QR code.

import { OPENED } from "../../calculator/calculator.js";
import { houseFor, houseParameter } from "../../house/house.js";
import { forLink } from "../../shell/link.js";
import { addressOf } from "../../shell/site.js";
import { openDialog } from "../../ui/dialog.js";
import { make, makeButton, one } from "../../ui/dom.js";
import { qrCode } from "./qr.js";
import "./stray.js";

/** @typedef {import("../../calculator/calculator.js").RulesCalculator} RulesCalculator */

const ABOUT = "It opens this calculator with these inputs and house rules.";
const LOCAL = "This copy is a file, so the link works only where that file is in the same place.";

/**
 * Defaults are spelt out too, so that the link means the same after the site changes them.
 * @param {RulesCalculator} calculator
 */
async function linkFor(calculator) {
  const { calculatorId: calc, form, rulings } = calculator;
  // A calculator that a script put on this page would not be there on another phone.
  const written = calculator.parentElement?.id === calc;
  const url = (!written && addressOf(calc)) || new URL(location.href);
  const { starts } = form;
  const given = Object.entries(form.values).filter(([name, text]) => text || starts[name]);
  const values = await Promise.all(given.map(async ([name, text]) => [name, await forLink(text)]));
  const house = houseParameter(houseFor(calc).filter((name) => !rulings.names.includes(name)));
  url.search = String(new URLSearchParams([["calc", calc], ...values, ["house", house]]));
  url.hash = "";
  return String(url);
}

/** @param {RulesCalculator} calculator */
async function share(calculator) {
  const url = await linkFor(calculator);
  const title = one(calculator, ".fw-name").textContent ?? "";
  const code = make("div", { className: "fw-qr fw-waiting" });
  const box = make("input", { type: "text", readOnly: true, value: url, ariaLabel: "Link" });
  box.onfocus = () => box.select();
  const note = make("p", { role: "status" }, location.protocol === "file:" ? LOCAL : ABOUT);

  async function copy() {
    try {
      await navigator.clipboard.writeText(url);
      note.textContent = "Link copied.";
    } catch {
      box.focus();
      note.textContent = "This browser will not copy for you. The link is selected: copy it.";
    }
  }

  const buttons = make("div", { className: "fw-buttons" }, makeButton("Copy link", copy));
  buttons.firstElementChild?.classList.add("fw-primary");
  if (navigator.canShare?.({ url })) {
    // It rejects when the reader changes their mind.
    buttons.append(makeButton("Send…", () => navigator.share({ title, url }).catch(() => {})));
  }
  const body = make("div", { className: "fw-share" }, code, note, box, buttons);
  openDialog(`Share: ${title}`, body);
  code.replaceWith(await qrCode(url));
}

document.addEventListener(OPENED, (event) => {
  const calculator = /** @type {RulesCalculator} */ (event.target);
  one(calculator, ".fw-tools").append(makeButton("Share", () => share(calculator)));
});
