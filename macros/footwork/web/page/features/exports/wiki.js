// Copying a page, or one section of it, in a wiki's markup.

import { activeHouse } from "../../house/house.js";
import { root, site } from "../../shell/site.js";
import { recall, remember } from "../../storage/storage.js";
import { openDialog } from "../../ui/dialog.js";
import { make, makeButton } from "../../ui/dom.js";
import { copyBox, menu } from "./copying.js";

const OTHER_HOUSE = "The copy follows the site’s house rules, which differ from yours.";

/** @param {string} address of the page's copies, from the site's root */
export function openWikiCopy(address) {
  const body = make("div", { className: "fw-taking" });
  openDialog("Copy for a wiki", body);
  load(body, address);
}

/**
 * @param {HTMLElement} body
 * @param {string} address
 */
async function load(body, address) {
  body.replaceChildren(make("p", { role: "status" }, "Loading…"));
  try {
    const response = await fetch(new URL(address, root), { cache: "no-cache" });
    body.replaceChildren(...chooser(await response.json()));
  } catch {
    body.replaceChildren(
      make("p", { role: "alert" }, "This could not load. Copying needs a connection."),
      makeButton("Retry", () => load(body, address)),
    );
  }
}

/** @param {PageCopies} copies */
function chooser(copies) {
  const titles = copies.sections.map(
    ({ title, level }) => "\u00a0\u00a0".repeat(Math.max(0, level - 2)) + title,
  );
  const labels = copies.formats.map((each) => each.label);
  const part = menu("Part", ["The whole page", ...titles.slice(1)], show);
  const format = menu("Format", labels, () => {
    remember("wiki", labels[format.select.selectedIndex]);
    show();
  });
  format.select.selectedIndex = Math.max(0, labels.indexOf(recall("wiki")));
  const box = copyBox("Copy");

  function show() {
    const { sections, foot } = copies.formats[format.select.selectedIndex];
    const first = part.select.selectedIndex;
    const { level } = copies.sections[first];
    const next = copies.sections.findIndex((each, at) => at > first && each.level <= level);
    const chosen = sections.slice(first, first && next > 0 ? next : undefined);
    box.show([...chosen, foot].join("\n").replaceAll(copies.root, root.href));
  }

  show();
  return [part.field, format.field, box.element, ...houseNotice()];
}

export function houseNotice() {
  const differs = String([...activeHouse()].sort()) !== String([...site.house].sort());
  return differs ? [make("p", {}, OTHER_HOUSE)] : [];
}
