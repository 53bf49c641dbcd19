// Keeping what was just tapped in place, for another tap, while the page changes around it.

/**
 * @param {Element | null} anchor
 * @param {() => void} change which may make what is above the anchor taller or shorter
 */
export function holdStill(anchor, change) {
  const before = anchor?.getBoundingClientRect();
  change();
  if (!before || !anchor?.isConnected || before.bottom <= 0 || before.top >= innerHeight) return;
  const after = anchor.getBoundingClientRect();
  if (after.height) scrollBy({ top: after.top - before.top, behavior: "instant" });
}
