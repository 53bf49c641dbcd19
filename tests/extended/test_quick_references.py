"""Every quick reference, printed under each house rule and each reading of each ruling."""

from rules_core import Ruling
from rules_core.paper.lookups import Lookups
from rules_core.paper.views import paper_html
from tests.browser.support.paper import sheets_of
from tests.support.cases import BOOK


def rules_to_try(game):
    games = (game, *BOOK.games[game].requires)
    rulings = [e for e in BOOK.entries.values() if isinstance(e, Ruling) and e.game in games]
    others = [f"{each.id}:{option}" for each in rulings for option in list(each.options)[1:]]
    for house in ([], *([each.id] for each in BOOK.house_rules_for(game))):
        yield from (house, [*house, *others], *([*house, option] for option in others))


def test_each_fits_one_sheet_under_any_rules(server, page, built_site):
    tried, spilt = 0, []
    for path in sorted(built_site.glob("quick-reference/*.html")):
        page.goto(f"{server.url}quick-reference/{path.name}")
        view = page.locator("main > rules-view")
        name = view.get_attribute("data-view")
        for house in rules_to_try(path.stem):
            html = paper_html(Lookups(BOOK.rules(house)), name)
            view.evaluate("(view, html) => { view.innerHTML = html; }", html)
            tried += 1
            if sheets_of(page) != {"A4": 1, "Letter": 1}:
                spilt.append((path.stem, house))
    assert tried > 30
    assert spilt == []
