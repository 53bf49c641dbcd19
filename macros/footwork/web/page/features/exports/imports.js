// Downloading the whole site as one import for a wiki.

import { activeHouse } from "../../house/house.js";
import { root, site } from "../../shell/site.js";
import { openDialog } from "../../ui/dialog.js";
import { make, makeButton } from "../../ui/dom.js";
import { download } from "../../ui/download.js";
import { zipped } from "./zip.js";

const WIKIS = [
  ["obsidian", "Obsidian", "Unzip it into your vault."],
  ["foundry", "Foundry VTT", "Create a journal, right-click it and choose Import Data."],
  [
    "mediawiki",
    "MediaWiki",
    "As an administrator, give the .xml file to Special:Import. Upload any pictures that come with it.",
  ],
];

/** @param {string} folder of the parcels, from the site's root */
export function openImports(folder) {
  const status = make("p", { role: "status" });
  const rows = WIKIS.map(([format, label, how]) => {
    const button = makeButton(label, async () => {
      button.disabled = true;
      status.textContent = "Fetching…";
      try {
        status.textContent = `Saved as ${await save(`${folder}/${format}.json`)}.`;
      } catch {
        status.textContent = "This could not load. Check your connection, and try again.";
      }
      button.disabled = false;
      button.focus();
    });
    return make("div", { className: "fw-import" }, button, make("p", {}, how));
  });
  const about = "The whole site, with tables in place of calculators. Import again to update it.";
  openDialog(
    "Download for a wiki",
    make(
      "div",
      { className: "fw-taking" },
      make("p", {}, about),
      ...rows,
      ...houseNotice(),
      status,
    ),
  );
}

function houseNotice() {
  const differs = String([...activeHouse()].sort()) !== String([...site.house].sort());
  const words =
    "These follow the site’s rules, which differ from yours. “Copy for a wiki” follows yours.";
  return differs ? [make("p", {}, words)] : [];
}

/** @param {string} address */
async function fetched(address) {
  const response = await fetch(new URL(`./${address}`, root), { cache: "no-cache" });
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response;
}

/** @param {string} address of a parcel */
async function save(address) {
  /** @type {Parcel} */
  const parcel = await (await fetched(address)).json();
  // Only what no wiki's markup, XML or JSON acts on may go into the texts.
  const home = root.href.replace(/["'&<>{}|]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  /** @type {[string, Uint8Array<ArrayBuffer>][]} */
  const files = Object.entries(parcel.files).map(([name, text]) => [
    name,
    new TextEncoder().encode(text.replaceAll(parcel.root, home)),
  ]);
  const carried = Object.entries(parcel.carried).map(async ([name, path]) => {
    const content = new Uint8Array(await (await fetched(path)).arrayBuffer());
    return /** @type {(typeof files)[0]} */ ([name, content]);
  });
  files.push(...(await Promise.all(carried)));
  const isAlone = files.length === 1 && !files[0][0].endsWith(".md");
  const blob = isAlone
    ? new Blob([files[0][1]], { type: "application/octet-stream" })
    : zipped(files.map(([name, content]) => [`${parcel.name}/${name}`, content]));
  const name = isAlone ? files[0][0] : `${parcel.name}.zip`;
  download(name, blob);
  return name;
}
