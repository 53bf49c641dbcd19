// Passing the party to another device.

import { openDialog } from "../../ui/dialog.js";
import { make, makeButton } from "../../ui/dom.js";
import { qrCode } from "../share/qr.js";
import { linkWith } from "./link.js";
import { partyPage, saveFile } from "./store.js";

/** @param {Member[]} members one game's */
export async function offerToSend(members) {
  const buttons = make("div", { className: "fw-buttons" }, makeButton("Save as a file", saveFile));
  const about = make("p", { className: "fw-note fw-quiet" }, "The file holds every game’s party.");
  openDialog("Send the party", buttons, about);
  const page = partyPage();
  // No other phone can open a link into a folder on this one.
  if (!members.length || !page?.protocol.startsWith("http")) return;
  const link = await linkWith(page, members);
  const box = make("input", {
    type: "text",
    value: link,
    readOnly: true,
    onfocus: () => box.select(),
  });
  const copy = makeButton("Copy link", async () => {
    try {
      await navigator.clipboard.writeText(link);
      copy.textContent = "Copied";
    } catch {
      box.focus();
    }
  });
  buttons.append(copy);
  buttons.before(
    make(
      "p",
      { className: "fw-note" },
      "Point the other phone’s camera here for this game’s party.",
    ),
    await qrCode(link),
    make("div", { className: "fw-field" }, make("label", {}, "Link", box)),
  );
}
