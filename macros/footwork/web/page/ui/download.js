import { make } from "./dom.js";

/**
 * Hand the reader a file.
 * @param {string} name
 * @param {string | Blob} content JSON, if it is text
 */
export function download(name, content) {
  const type = typeof content === "string" ? "application/json" : content.type;
  const href = URL.createObjectURL(new Blob([content], { type }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
