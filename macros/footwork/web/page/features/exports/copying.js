import { make, makeButton } from "../../ui/dom.js";

/**
 * A box of text with a button that copies it. Where the clipboard is closed, the text is selected.
 * @param {string} label of the button
 */
export function copyBox(label) {
  const text = make("textarea", { readOnly: true, rows: 5, ariaLabel: "What will be copied" });
  const status = make("span", { role: "status" });
  const button = makeButton(label, async () => {
    try {
      await navigator.clipboard.writeText(text.value);
      status.textContent = "Copied.";
    } catch {
      text.focus();
      text.select();
      status.textContent = document.execCommand("copy")
        ? "Copied."
        : "Selected: copy it from there.";
    }
  });
  button.classList.add("fw-primary");
  return {
    element: make(
      "div",
      { className: "fw-copy" },
      text,
      make("div", { className: "fw-buttons" }, button, status),
    ),
    /** @param {string} value */
    show(value) {
      text.value = value;
      status.textContent = "";
    },
  };
}

/**
 * A labelled menu whose `selectedIndex` is a position in `options`.
 * @param {string} label
 * @param {string[]} options
 * @param {() => void} onchange
 */
export function menu(label, options, onchange) {
  const id = `fw-menu-${label.toLowerCase()}`;
  const select = make("select", { id, onchange }, ...options.map((text) => new Option(text)));
  const field = make(
    "div",
    { className: "fw-field" },
    make("label", { htmlFor: id }, label),
    select,
  );
  return { field, select };
}
