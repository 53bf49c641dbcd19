"""A site with no game, but dice in a sentence, a random table and the Dice page."""

from tests.support.sites import footwork, write_site

HOME = """\
# Marsh

A bite does {{ roll("2d1 + n", "some", n=3) }} damage.

| d4 | Who |
|---|---|
| 1-4 | 3d1 goblins |
"""


def dice_site(folder):
    write_site(folder, {"index.md": HOME}, "{games: []}", packaged_pages=True)
    assert footwork("build", cwd=folder).returncode == 0
    return folder / "site"


def tap(place, *names):
    for name in names:
        place.get_by_role("button", name=name, exact=True).tap()
