// A link for another phone: its QR code, and buttons to copy or send it.

import { openDialog } from "../../ui/dialog.js";
import { make, makeButton } from "../../ui/dom.js";
import { qrCode } from "./qr.js";

const LOCAL = "This copy is a file, so the link works only where that file is in the same place.";

/**
 * @param {string} title of what is shared
 * @param {string} url
 * @param {string} about what opening it does
 */
export async function shareLink(title, url, about) {
  const code = make("div", { className: "fw-qr fw-waiting" });
  const box = make("input", { type: "text", readOnly: true, value: url, ariaLabel: "Link" });
  box.onfocus = () => box.select();
  const note = make("p", { role: "status" }, location.protocol === "file:" ? LOCAL : about);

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
  openDialog(`Share: ${title}`, make("div", { className: "fw-share" }, code, note, box, buttons));
  code.replaceWith(await qrCode(url));
}
