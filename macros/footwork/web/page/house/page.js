// A page with no calculator to say that a link's rules are in play says so itself.

import { QUERY_CHANGED } from "../shell/link.js";
import { NAVIGATED } from "../shell/navigation.js";
import { Banner } from "../ui/banner.js";
import { borrowedWords, ownRulesButton } from "./borrowed.js";
import { HOUSE_CHANGED } from "./house.js";

const banner = new Banner();

function tell() {
  const silent =
    document.querySelector("rules-view") && !document.querySelector("rules-calculator");
  const words = silent ? borrowedWords() : "";
  if (words) banner.show(words, ownRulesButton());
  else banner.hide();
}

for (const type of [NAVIGATED, QUERY_CHANGED, HOUSE_CHANGED]) document.addEventListener(type, tell);
