import { addressOf } from "../../shell/site.js";
import { Kept } from "../../storage/kept.js";
import { download } from "../../ui/download.js";
import { PARTY } from "./format.js";

/** @type {Kept<Member>} */
export const party = new Kept("party", PARTY);

/** The last file saved, which makes leaving safe even when storage has failed. */
let inFile = "";

/** Null on a site that has no party. */
export function partyPage() {
  return addressOf("footwork.party");
}

/** @param {string} game */
export function membersOf(game) {
  return party.items.filter((member) => member.game === game);
}

function fileText() {
  return `${JSON.stringify(PARTY.wrap(party.items), null, 2)}\n`;
}

export function saveFile() {
  inFile = fileText();
  download("party.json", inFile);
}

addEventListener("beforeunload", (event) => {
  if (party.unsaved && inFile !== fileText()) event.preventDefault();
});
