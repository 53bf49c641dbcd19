// A link to a calculator that this page does not have.

import { calculatorOnPage } from "../../calculator/calculator.js";
import { QUERY_CHANGED } from "../../shell/link.js";
import { NAVIGATED } from "../../shell/navigation.js";
import { addressOf } from "../../shell/site.js";
import { Banner } from "../../ui/banner.js";
import { make } from "../../ui/dom.js";

const LONGEST_QUOTE = 40;
const banner = new Banner({ urgent: true });

function check() {
  banner.hide();
  const id = new URLSearchParams(location.search).get("calc");
  if (!id || calculatorOnPage(id)) return;
  const home = addressOf(id);
  if (home && home.pathname !== location.pathname) {
    home.search = location.search;
    const link = make("a", { className: "fw-button fw-primary", href: String(home) }, "Open it");
    banner.show("This link’s calculator is on another page.", link, banner.closeButton("Close"));
  } else {
    const name = id.length > LONGEST_QUOTE ? `${id.slice(0, LONGEST_QUOTE)}…` : id;
    const text = `This site has no calculator “${name}”, so the link’s values are left out.`;
    banner.show(text, banner.closeButton("Close"));
  }
}

document.addEventListener(NAVIGATED, check);
document.addEventListener(QUERY_CHANGED, check);
