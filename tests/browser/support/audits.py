"""Checking a page with axe-core, and for targets too small for a thumb."""

from footwork.runtime.packages import package_files, pinned

VIOLATIONS = """async () => {
  for (const fold of document.querySelectorAll("article details")) fold.open = true;
  await new Promise(requestAnimationFrame);
  await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
  const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}`));
}"""
# Links and dice inside a sentence are exempt, as they are in WCAG.
SMALL_TARGETS = """() => {
  const controls = "button, input, select, summary, a[href], label[for], [role=button]";
  return [...document.querySelectorAll(controls)].flatMap((control) => {
    const target = control.closest(".fw-tappable") ?? control.closest("label") ?? control;
    const { display } = getComputedStyle(control);
    const inText = control.matches("a, rules-roll") && display === "inline";
    const caption = control.matches("article label[for], .md-skip");
    const shown = control.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    const { width, height } = target.getBoundingClientRect();
    if (inText || caption || !shown || !width || !height) return [];
    if (Math.min(width, height) > 43.5) return [];
    return [`${width}x${height} ${control.outerHTML.slice(0, 90)}`];
  });
}"""


def with_axe(page):
    page.add_init_script(package_files(pinned("axe-core"))["axe.min.js"].decode())
    return page
