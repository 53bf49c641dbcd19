// A frame can be far taller than the screen, and a sheet at its foot would then be out of sight.

import { make } from "./dom.js";

const LEAST_HEIGHT = 240;

/**
 * Show a modal dialog in the part of this window that is on the screen.
 * @param {HTMLDialogElement} dialog
 */
export function showInSight(dialog) {
  if (top === self) return dialog.showModal();
  // Until it has its place, since taking the focus would scroll the outer page.
  dialog.inert = true;
  dialog.style.visibility = "hidden";
  dialog.showModal();
  const frame = make("div", {});
  frame.style.cssText = "position: fixed; inset: 0; pointer-events: none";
  document.body.append(frame);
  // Nothing else tells a frame from another site how much of it shows.
  const observer = new IntersectionObserver(([{ intersectionRect: shown }]) => {
    observer.disconnect();
    frame.remove();
    const height = Math.min(Math.max(shown.height, LEAST_HEIGHT), innerHeight);
    const above = Math.min(shown.top, innerHeight - height);
    dialog.style.insetBlock = `${above}px ${innerHeight - above - height}px`;
    dialog.style.maxHeight = `${height * 0.92}px`;
    dialog.style.visibility = "";
    dialog.inert = false;
    if (!dialog.contains(document.activeElement)) dialog.querySelector("button")?.focus();
  });
  observer.observe(frame);
}
