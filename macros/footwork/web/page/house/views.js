// Numbers, rules and tables that a house rule can change. They are redrawn together.

import { keep, recalled } from "../answers/cache.js";
import { ask, RETRY, retry } from "../python/core.js";
import { NAVIGATED } from "../shell/navigation.js";
import { site } from "../shell/site.js";
import { Banner } from "../ui/banner.js";
import { all, makeButton } from "../ui/dom.js";
import { redraw } from "../ui/redraw.js";
import { HouseElement } from "./element.js";
import { activeHouse, houseFor } from "./house.js";

const banner = new Banner({ urgent: true });
let planned = false;

export class RulesView extends HouseElement {
  /** The house rules that its content was made under. */
  drawnUnder = site.house;
  #html = "";

  get name() {
    return this.dataset.view ?? "";
  }

  get #id() {
    return this.name.slice(this.name.indexOf(":") + 1);
  }

  /**
   * What would be asked for it alone, which is how the cache knows it.
   * @param {string[]} house
   */
  request(house) {
    return { op: "views", house: houseFor(this.#id, house), views: [this.name] };
  }

  refresh() {
    const id = this.#id;
    const fixed = this.hasAttribute("data-fixed"); // no house rule reaches it
    const stale = !fixed && String(houseFor(id)) !== String(houseFor(id, this.drawnUnder));
    this.toggleAttribute("data-stale", stale);
    if (!planned) queueMicrotask(redrawStale);
    planned = true;
  }

  /**
   * @param {string} html
   * @param {string[]} house
   */
  show(html, house) {
    if (html !== this.#html) redraw(this, html);
    this.#html = html;
    this.drawnUnder = house;
    this.refresh();
  }
}

async function redrawStale() {
  planned = false;
  banner.hide();
  const stale = /** @type {RulesView[]} */ (all(document, "rules-view[data-stale]"));
  const house = activeHouse();
  const views = stale.filter((view) => {
    const known = recalled(view, view.request(house));
    if (known) view.show(known.views[view.name], house);
    return !known;
  });
  if (!views.length) return;
  try {
    const names = [...new Set(views.map((view) => view.name))];
    const reply = await ask(banner, { op: "views", house, views: names });
    for (const view of reply ? views : []) {
      const html = reply.views[view.name];
      keep(view, view.request(house), { views: { [view.name]: html } });
      view.show(html, house);
    }
  } catch (error) {
    if (!document.querySelector("rules-view[data-stale]")) return;
    const why = /** @type {Error} */ (error).message;
    const text = `Marked rules and tables do not show your house rules yet. ${why}`;
    banner.show(text, makeButton("Retry", retry), banner.closeButton("Close"));
  }
}

document.addEventListener(RETRY, redrawStale);
document.addEventListener(NAVIGATED, redrawStale);
