// The whole script of a page at a former address: it follows the link for the heading asked for.

const links = [...document.querySelectorAll("a")];
const link = links.find(({ dataset }) => `#${dataset.heading}` === location.hash) ?? links[0];
const target = new URL(link.href);
target.search = location.search;
target.hash = location.hash;
location.replace(target);
