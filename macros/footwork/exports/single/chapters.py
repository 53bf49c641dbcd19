"""Pages as the chapters of one document, with their ids kept apart and their images inside."""

from __future__ import annotations

import re
from dataclasses import dataclass
from html import escape, unescape

from footwork.content.site import SitePage
from footwork.exports.edition import ROOT, Edition, title_of
from footwork.exports.omissions import absence
from footwork.exports.packing import image_address
from footwork.exports.paper.lookups import CALCULATOR
from footwork.exports.screen_only import drop_screen_only
from footwork.exports.trees import Element, inner_html, parse
from rules_core import Calculator
from rules_core.html.markup import Html, tag

_OURS = "[not(ancestor-or-self::*[@data-live-only])]"  # scripts look the others up by id
_NAMING_IDS = ("id", "for", "aria-describedby", "aria-labelledby")
_UNWANTED = "//rules-export | //a[contains(@class, 'headerlink')] | //script[@src] | //link"
_NEEDING_SCRIPTS = "//script | //template | //*[contains(@class, 'fw-buttons')]"
_SLOT = re.compile(r"<rules-slot>(\d+)</rules-slot>")
_NAMING_A_CONTROL = re.compile(r' (?:id|for|aria-describedby|aria-labelledby)="fw\d[^"]*')
_HREF = re.compile(r'<a href="([^"]*)"')


@dataclass(frozen=True)
class Chapter:
    id: str
    section: str
    title: str
    html: Html


class Chapters:
    """`static` leaves out whatever needs a script."""

    def __init__(self, edition: Edition, static: bool) -> None:
        self._edition, self._static = edition, static
        self._looked_up: set[str] = set()
        self._names: dict[str, str] = {}
        taken = {"contents"}
        for page in edition.pages:
            path = re.sub(r"(/index)?\.\w+$", "", page.name)
            name = re.sub(r"\W+", "-", path.lower())
            while name in taken:
                name += "_"
            taken.add(name)
            self._names[page.name] = name

    def addresses(self) -> dict[str, str]:
        """Where each rule is, for the links that scripts make."""
        places = self._edition.addresses().items()
        return {id: href for id, address in places if (href := self.address(address))}

    def address(self, on_the_site: str) -> str:
        return self._link(ROOT, on_the_site)

    def chapter(self, page: SitePage) -> Chapter:
        # Calculators are most of a page's bulk, and our own markup, so they skip the parser.
        held: list[re.Match[str]] = []

        def hold(calculator: re.Match[str]) -> str:
            held.append(calculator)
            return f"<rules-slot>{len(held) - 1}</rules-slot>"

        body = parse(CALCULATOR.sub(hold, page.html))
        for element in body.xpath(
            f"{_UNWANTED} | {_NEEDING_SCRIPTS}" if self._static else _UNWANTED
        ):
            element.drop_tree()
        self._rename_ids(page, body)
        self._relink(page, body)
        if self._static:
            drop_screen_only(body)
            _freeze(body)
        html = _SLOT.sub(lambda slot: self._calculator(page, held[int(slot[1])]), inner_html(body))
        id, section = self._names[page.name], self._edition.sections.get(page.name, "")
        content = [
            tag("p", section, class_="fw-section") if section else None,
            None if body.find(".//h1") is not None else tag("h1", title_of(page)),
            Html(html),
        ]
        return Chapter(id, section, title_of(page), tag("article", content, id=id))

    def _id(self, page: SitePage, id: str) -> str:
        """A rule keeps its id in its home, so that a link to it is the same as on the site."""
        at_home = self._edition.site.addresses.get(id) == f"{page.url}#{id}"
        return id if at_home else f"{self._names[page.name]}--{id}"

    def _rename_ids(self, page: SitePage, body: Element) -> None:
        ours = _OURS if "data-live-only" in page.html else ""
        for name in _NAMING_IDS:
            for element in body.xpath(f"//*[@{name}]{ours}"):
                element.set(
                    name, " ".join([self._id(page, id) for id in element.get(name).split()])
                )

    def _relink(self, page: SitePage, body: Element) -> None:
        for element in body.xpath("//a[@href]"):
            if href := self._link(page, element.get("href")):
                element.set("href", href)
            else:
                self._say_absent(page, element, element.attrib.pop("href"))
        for element in body.xpath("//img | //iframe | //video | //audio | //embed | //source"):
            source = element.get("src", "")
            target = self._edition.target(page, source)
            if element.tag == "img" and target and (file := self._edition.file(target)):
                element.set("src", image_address(file))
                element.attrib.pop("srcset", None)
            elif not source.startswith("data:"):
                _as_link(element, source and self._link(page, source))
                if not element.get("href"):
                    self._say_absent(page, element, source)

    def _say_absent(self, page: SitePage, element: Element, href: str) -> None:
        if target := self._edition.target(page, href):
            element.tail = absence(self._edition, target) + (element.tail or "")

    def _link(self, page: SitePage, href: str) -> str:
        target = self._edition.target(page, href)
        if target is None:
            return href
        if target.page is None or not self._edition.holds(target.page):
            return self._edition.live(target)
        query = f"?{target.query}" if target.query and not self._static else ""
        if target.fragment:
            return f"{query}#{self._id(target.page, target.fragment)}"
        return f"{query}#{self._names[target.page.name]}"

    def _calculator(self, page: SitePage, found: re.Match[str]) -> str:
        if self._static:
            return self._lookups(page, found["id"])
        prefix = f"{self._names[page.name]}--"

        def renamed(attribute: re.Match[str]) -> str:
            return attribute[0].replace(" fw", f" {prefix}fw").replace('"fw', f'"{prefix}fw')

        def relinked(link: re.Match[str]) -> str:
            href = self._link(page, unescape(link[1]))
            return f'<a href="{escape(href)}"' if href else "<a"

        live = _HREF.sub(relinked, _NAMING_A_CONTROL.sub(renamed, found["live"]))
        return live + self._lookups(page, found["id"])

    def _lookups(self, page: SitePage, id: str) -> str:
        """Open until a script folds them, so that they are there to read with scripts off."""
        title = self._edition.rules.find(id, Calculator).title
        tables = self._edition.lookups.view(id, page.html)
        if not tables and not self._static:
            return ""
        if id in self._looked_up:
            link = tag("a", f"Lookup tables: {title}", href=f"#lookups-{id}")
            return tag("p", link, class_="fw-unscripted")
        self._looked_up.add(id)
        if self._static:
            address = self._edition.live_calculator(page, id)
            link = tag("p", tag("a", f"Open the live calculator: {title}", href=address))
            return tag("div", tables, link if address else None, id=f"lookups-{id}")
        return tag(
            "details",
            tag("summary", "Lookup tables"),
            tables,
            id=f"lookups-{id}",
            class_="fw-fold fw-fallback",
            open=True,
        )


def _as_link(element: Element, href: str) -> None:
    """What lives on another server would be a request, and a gap when there is no network."""
    words = element.get("alt") or element.get("title") or href
    element.clear(keep_tail=True)
    element.tag, element.text = "a", words
    if href:
        element.set("href", href)


def _freeze(body: Element) -> None:
    """Buttons become their text, and what only scripts read is dropped."""
    for element in body.xpath("//td//button | //th//button | //span[@class='fw-value']"):
        element.drop_tag()
    for element in body.xpath("//button"):
        element.drop_tree()
    for value in body.xpath("//@*[starts-with(name(), 'data-') and name() != 'data-label']"):
        del value.getparent().attrib[value.attrname]
