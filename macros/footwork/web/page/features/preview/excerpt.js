// A linked note's content, taken from its published page, so that a preview can show nothing more.

import { all, make } from "../../ui/dom.js";

export const MARK = "rules-connections";
const LEFT_OUT = `script, style, link, iframe, embed, object, nav, .headerlink, .md-content__button,
  .fw-section, .fw-fallback, rules-lookups, rules-switches`;
const TOO_BIG = "rules-calculator, rules-catalog";
const MOST_KEPT = 30;

/** @type {Map<string, Promise<Document>>} */
const pages = new Map();

/** @param {URL} url */
export function isInThisDocument(url) {
  return url.href.split(/[?#]/)[0] === location.href.split(/[?#]/)[0];
}

/**
 * @param {Document} page
 * @param {URL} url
 */
export function placeIn(page, url) {
  try {
    return page.getElementById(decodeURIComponent(url.hash.slice(1)));
  } catch {
    return null;
  }
}

/** @param {URL} url */
async function pageAt(url) {
  if (isInThisDocument(url)) return document;
  const address = url.origin + url.pathname;
  const page =
    pages.get(address) ??
    fetch(address).then(async (response) => {
      if (!response.ok) throw new Error(response.statusText);
      return new DOMParser().parseFromString(await response.text(), "text/html");
    });
  if (pages.size >= MOST_KEPT) pages.clear();
  pages.set(address, page);
  page.catch(() => pages.delete(address));
  return page;
}

/**
 * The whole note, or the section or block that the link names.
 * @param {Element[]} blocks
 * @param {Element | null} place
 */
function named(blocks, place) {
  const start = blocks.findIndex((block) => block.contains(place));
  if (start < 0) return blocks;
  const [first, ...rest] = blocks.slice(start);
  if (!/^H\d$/.test(first.tagName)) return first.textContent?.trim() ? [first] : rest.slice(0, 1);
  const end = rest.findIndex((next) => /^H\d$/.test(next.tagName) && next.tagName <= first.tagName);
  return [first, ...(end < 0 ? rest : rest.slice(0, end))];
}

/**
 * @param {URL} url
 * @returns {Promise<{ title: string, body: HTMLElement }>}
 */
export async function excerptOf(url) {
  const page = await pageAt(url);
  const place = placeIn(page, url);
  // A single-file export holds every note, each in an article.
  const mark = (place?.closest("article") ?? page).querySelector(MARK);
  if (!mark?.parentElement) throw new Error("That is no note.");
  const siblings = [...mark.parentElement.children];
  const blocks = siblings.slice(0, siblings.indexOf(mark));
  const heading = blocks.find((block) => block.matches("h1"));
  const shown = named(blocks, place).filter((block) => block !== heading);
  // Tidied in a document that runs nothing, so that no calculator starts and no picture loads.
  const body = document.implementation.createHTMLDocument().createElement("div");
  body.append(...[heading ?? make("h1", {}), ...shown].map((block) => inert(body, block)));
  for (const element of all(body, LEFT_OUT)) element.remove();
  for (const element of all(body, TOO_BIG)) {
    const what = element.matches("rules-catalog") ? "table" : "calculator";
    element.replaceWith(make("p", { className: "fw-quiet" }, `The page has a ${what} here.`));
  }
  for (const element of all(body, "[id]")) element.removeAttribute("id");
  for (const name of ["href", "src"]) {
    for (const element of all(body, `[${name}]`)) {
      try {
        element.setAttribute(name, new URL(element.getAttribute(name) ?? "", url).href);
      } catch {
        // A malformed address leads nowhere from the note's own page either.
      }
    }
  }
  const title = body.firstElementChild?.textContent?.trim() ?? "";
  body.firstElementChild?.remove();
  if (!body.children.length) body.append(make("p", { className: "fw-quiet" }, "Nothing here yet."));
  body.className = "fw-excerpt";
  return { title, body };
}

/**
 * @param {Element} home
 * @param {Element} block
 */
function inert(home, block) {
  return home.ownerDocument.importNode(block, true);
}
