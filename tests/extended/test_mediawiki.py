"""Dumps in a real MediaWiki, held against the site itself and its `html` export."""

from functools import cache
from types import SimpleNamespace
from urllib.parse import unquote, urlsplit

import lxml.html
import pytest

from footwork.cli import main
from tests.extended.mediawiki import Wiki
from tests.support.exports import ADDRESS, NAME, cells, exported, texts, write_awkward
from tests.support.sites import ROOT

AWKWARD = "https://example.org/awkward/"
HEADINGS = "self::h1 or self::h2 or self::h3 or self::h4 or self::h5 or self::h6"


@pytest.fixture(scope="module")
def imported(tmp_path_factory, built_site):
    """Both sites are imported, and then again after an edit to one."""
    folder = tmp_path_factory.mktemp("mediawiki")
    wiki, notes = Wiki(folder), write_awkward(folder / "notes")
    ours = exported(ROOT, "mediawiki", folder / "ours.xml", "--site-url", ADDRESS)
    for _ in range(2):
        wiki.take(ours)
        wiki.take(exported(notes, "mediawiki", folder / "notes.xml", "--site-url", AWKWARD))
        (notes / "docs/npcs/con.md").write_text("# Con\n\nFrail.\n")
    wiki.upload(folder / "notes-images")
    assert main(["build", "-f", str(notes / "mkdocs.yml")]) == 0
    fragments = {}
    for site, address in ((ROOT, ADDRESS), (notes, AWKWARD)):
        options = ("--live-links", "--site-url", address)
        for html in texts(exported(site, "html", folder / f"{site.name}.html", *options)).values():
            page = lxml.html.fromstring(f"<div>{html}</div>")
            fragments[source_of(page)] = page
    articles = wiki.articles()

    @cache
    def built(page):
        root, site = (ADDRESS, built_site) if ADDRESS in page else (AWKWARD, notes / "site")
        return lxml.html.parse(site / page.removeprefix(root) / "index.html")

    return SimpleNamespace(
        articles=articles,
        titles={source_of(page): title for title, page in articles.items()},
        fragments=fragments,
        built=built,
    )


def source_of(page):
    """The live address in an article's foot."""
    return page.xpath(".//small[starts-with(., 'From ')]/a/@href")[-1]


def words(element):
    return " ".join(element.text_content().replace("¶", "").split())


def heading_at(page, id):
    """The words of the heading at or above an id, and how many equal ones come before it."""
    [place, *_] = page.xpath("//*[@id=$id]", id=id)
    above = place.xpath(f"(ancestor-or-self::*|preceding::*)[{HEADINGS}]")
    above = [
        each
        for each in above
        if each.xpath("ancestor::article | ancestor::*[@class='mw-parser-output']")
    ]
    names = [words(each) for each in above if each.tag != "h1" or each is not above[0]]
    return (names[-1], names.count(names[-1])) if names else None


def is_screen_only(page, id):
    return page.xpath("//*[@id=$id]/ancestor-or-self::*[contains(@class, 'screen-only')]", id=id)


def links_of(page):
    """But for pictures that are not links, and the list of pages."""
    links = page.xpath(".//a[not(preceding::h2[1][.='All pages'] and ancestor::li)]")
    return [link for link in links if link.get("class") != "image"]


def test_each_page_is_there_once_and_the_second_import_updated_it(imported):
    assert set(imported.titles) == set(imported.fragments)
    assert len(imported.articles) == len(imported.fragments) > 25
    assert words(imported.articles["Npcs - Con"]).startswith("Frail.")
    assert [title for title, page in imported.articles.items() if page.xpath(".//h1")] == []


def test_every_cell_is_as_on_the_site(imported):
    count = 0
    for address, title in imported.titles.items():
        expected = cells(lxml.html.tostring(imported.fragments[address], encoding="unicode"))
        assert cells(lxml.html.tostring(imported.articles[title], encoding="unicode")) == expected
        count += sum(len(row) for table in expected for row in table)
    assert count > 2000
    catalog = imported.articles["Star Wars D6 - Overview"].xpath(".//table")[-1]
    assert NAME in {words(cell) for cell in catalog.iter("th")}


def test_every_link_reaches_its_page_and_heading(imported):
    inside = 0
    for address, title in imported.titles.items():
        links = links_of(imported.articles[title])
        # The wiki can only link to a picture on another host, or to one of a kind that it refuses.
        wanted = imported.fragments[address].xpath(
            ".//a/@href | .//img[not(parent::a)]/@src[contains(., '.svg')]"
        )
        assert len(links) == len(wanted), title
        for link, href in zip(links[:-1], wanted, strict=False):
            page, _, id = href.partition("#")
            if page not in imported.titles or (id and is_screen_only(imported.built(page), id)):
                assert unquote(link.get("href")) == unquote(href)
                continue
            inside += 1
            reached = urlsplit(link.get("href", ""))
            goal = unquote(reached.path).removeprefix("/wiki/").replace("_", " ") or title
            assert goal == imported.titles[page], (title, href)
            anchor = unquote(reached.fragment)
            found = heading_at(imported.articles[goal], anchor) if anchor else None
            meant = heading_at(imported.built(page), unquote(id)) if id else None
            assert found == meant, (title, href)
    assert inside > 250


def test_no_link_is_red_and_every_page_can_be_found(imported):
    articles = imported.articles
    assert [words(a) for page in articles.values() for a in page.find_class("new")] == []
    homes = {"Footwork - Home", "Test - Home"}
    listed = {title for home in homes for title in articles[home].xpath(".//a/@title")}
    assert listed | homes == set(articles)


def test_every_picture_is_shown_and_a_linked_one_leads_where_it_did(imported):
    pictures = [
        (image.get("alt"), image.get("width"), image.getparent().get("href"))
        for page in imported.articles.values()
        for image in page.iter("img")
    ]
    assert pictures == [
        ("Linked map", "40", "/wiki/Npcs_-_Overview#Wants"),
        ("Away", "40", "https://example.com/away"),
        ("[loot: 1] | link=Main Page", "30", "/wiki/File:Maps-keep_(2).png"),
        ("In a cell", "40", "/wiki/File:Maps-keep.png"),
    ]


def test_text_stays_text_and_lists_keep_their_numbers(imported):
    page = imported.articles["Test - Awkward"]
    whole = words(page)
    for paragraph in imported.fragments[f"{AWKWARD}awkward/"].xpath(".//p[not(.//img)] | .//pre"):
        assert words(paragraph) in whole
    assert [words(each) for each in page.xpath(".//i")] == ["slanted", "onetwo"]
    assert {"three", "bold marked still"} <= {words(each) for each in page.iter("b")}
    first, second = page.xpath(".//ol")
    assert [words(item).split()[0] for item in first] == ["Before", "Between", "After"]
    assert (len(first.xpath("li[1]/table | li[2]/pre")), second.get("start")) == (2, "7")
    assert "☑ Packed ☐ Paid" in whole
    assert "Tap" not in whole
