import { goTo } from "../shell/navigation.js";
import { matchHistory } from "./back.js";
import { hit, make, makeButton } from "./dom.js";
import { showInSight } from "./sight.js";

/**
 * Open a modal sheet. It leaves the page when closed, and the keyboard goes back where it was.
 * @param {string} title
 * @param {...(Node | string)} nodes its content, which goes in `.fw-dialog-body`
 * @returns {HTMLDialogElement}
 */
export function openDialog(title, ...nodes) {
  const close = makeButton("×", () => dialog.close());
  Object.assign(close, { className: "fw-close", ariaLabel: "Close" });
  const dialog = make(
    "dialog",
    { className: "fw-dialog md-typeset", ariaLabel: title },
    make("div", { className: "fw-dialog-head" }, make("h2", {}, title), close),
    make("div", { className: "fw-dialog-body" }, ...nodes),
  );
  // Selecting text can end on the backdrop, and is no wish to close.
  let pressedBackdrop = false;
  dialog.addEventListener("pointerdown", (event) => {
    pressedBackdrop = event.target === dialog;
  });
  // Nor is a tap above a form, which is how a thumb puts the keyboard away.
  let typedIn = false;
  dialog.addEventListener("input", (event) => {
    typedIn ||= Boolean(hit(event, "form"));
  });
  dialog.addEventListener("click", (event) => {
    if (pressedBackdrop && event.target === dialog && !typedIn) dialog.close();
    const link = hit(event, "a[href]:not([download], [target])");
    if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    dialog.close();
    matchHistory(() => goTo(link.getAttribute("href") ?? ""));
  });
  dialog.addEventListener("change", () => matchHistory());
  // The theme's one-letter shortcuts would turn the page behind the sheet.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  dialog.addEventListener("close", () => {
    dialog.remove();
    matchHistory();
  });
  document.body.append(dialog);
  showInSight(dialog);
  matchHistory();
  return dialog;
}
