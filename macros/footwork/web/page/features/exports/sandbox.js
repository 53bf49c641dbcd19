// An embed's links open a new tab, which a sandbox forbids unless it has `allow-popups`.

import { openDialog } from "../../ui/dialog.js";
import { hit, make } from "../../ui/dom.js";
import { copyBox } from "./copying.js";

/** @param {MouseEvent} event */
export function followFromSandbox(event) {
  const link = hit(event, ".fw-embed a[href]:not([download])");
  if (!(link instanceof HTMLAnchorElement) || event.defaultPrevented) return;
  event.preventDefault();
  if (window.open(link.href)) return;
  const box = copyBox("Copy the address");
  box.show(link.href);
  const why = "This frame may not open a page. Paste its address into a new tab.";
  openDialog(
    "Open it in a new tab",
    make("div", { className: "fw-taking" }, make("p", {}, why), box.element),
  );
}
