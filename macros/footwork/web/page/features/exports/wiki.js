// Copying a page, or one section of it, in a wiki's markup.

import { activeHouse, houseForAll } from "../../house/house.js";
import { ask, PATIENT_MS } from "../../python/core.js";
import { root, site } from "../../shell/site.js";
import { recall, remember } from "../../storage/storage.js";
import { openDialog } from "../../ui/dialog.js";
import { make, makeButton } from "../../ui/dom.js";
import { copyBox, menu } from "./copying.js";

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
  const status = make("p", { role: "status" }, "Loading…");
  body.replaceChildren(status);
  let trouble = "This could not load. Copying needs a connection.";
  try {
    const response = await fetch(new URL(address, root), { cache: "no-cache" });
    /** @type {PageCopies} */
    const built = await response.json();
    status.textContent = "Working out this page for your rules…";
    const own = await underOwnRules(body, built).catch((error) => {
      trouble = `This page could not be worked out for your rules. ${error.message}`;
      throw error;
    });
    body.replaceChildren(...chooser({ ...built, ...own }));
  } catch {
    body.replaceChildren(
      make("p", { role: "alert" }, trouble),
      makeButton("Retry", () => load(body, address)),
    );
  }
}

/**
 * @param {object} asker
 * @param {PageCopies} built
 * @returns {Promise<Partial<PageCopies>>} nothing if the site's rules are the reader's
 */
async function underOwnRules(asker, { template }) {
  if (!template) return {};
  const house = activeHouse();
  const bearing = (/** @type {string[]} */ names) => String(houseForAll(template.games, names));
  if (bearing(house) === bearing(site.house)) return {};
  return ask(asker, { op: "copy", house, template, addresses: site.addresses }, PATIENT_MS);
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
  return [part.field, format.field, box.element];
}
