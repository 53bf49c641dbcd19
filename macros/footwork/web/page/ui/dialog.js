import { hit, make, makeButton } from "./dom.js";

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
  dialog.addEventListener("click", (event) => {
    if ((pressedBackdrop && event.target === dialog) || hit(event, "a[href]:not([download])")) {
      dialog.close();
    }
  });
  // The theme's one-letter shortcuts would turn the page behind the sheet.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  const closed = new AbortController();
  addEventListener("popstate", () => dialog.close(), { signal: closed.signal });
  dialog.addEventListener("close", () => {
    closed.abort();
    dialog.remove();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
