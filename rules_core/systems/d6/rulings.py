"""Where the sources leave a gap or disagree, and how we read them."""

from rules_core import Ruling

ALL_OUT = Ruling(
    "d6.all-out-shift",
    "All-out on rough terrain",
    "The wiki only says that going all-out makes the roll harder by a level or more. By the book, "
    "it is {d6.speeds.all-out.shift:+} level on easier ground and "
    "{d6.speeds.all-out.rough_shift:+} once the terrain is rough. The flat reading is "
    "{d6.speeds.all-out.shift:+} everywhere.",
    options={"book": "By the book", "flat": "Flat"},
)

ABOVE_HEROIC = Ruling(
    "d6.above-heroic",
    "Harder than Heroic",
    "The wiki’s scale ends at Heroic, {d6.levels.heroic.low} and up, yet speed can push a roll "
    "past it. We close Heroic at {d6.levels.heroic.high} and carry on with "
    "{d6.levels.heroic+10.label} ({d6.levels.heroic+10.span}) and "
    "{d6.levels.heroic+20.label} ({d6.levels.heroic+20.span}).",
)

USUAL_NUMBER = Ruling(
    "d6.usual-number",
    "The number in the band",
    "A level is a band, and the GM names a number inside it. Until then we use the one in the "
    "difficulty table, and show your chance at each end of the band as well.",
)

GM_NUMBER = Ruling(
    "d6.gm-number",
    "When the GM names a number",
    "It already allows for your speed, so speed does not shift it, though a modifier is still "
    "added. It belongs to that speed and that terrain: change either and it is cleared. It "
    "never forces a roll where none is due.",
)

REDUCED_MOVE = Ruling(
    "d6.reduced-move",
    "Fractions of a Move",
    "Round down once, to get your swimming or climbing Move, and apply your speed to that. "
    "Nothing is rounded afterwards, so a cautious move can end on a half metre.",
)

STILL_ACT = Ruling(
    "d6.still-act",
    "Acting after a rolled move",
    "The wiki warns that a move you roll for may leave no time even to dodge, but its footnote and "
    "the base game say otherwise, and we follow them. Short of all-out you can always act; it "
    "just costs dice.",
)

AFTER_COLLISION = Ruling(
    "d6.after-collision",
    "After a collision",
    "The failure table gives a collision its damage and no more. We stop the mover at "
    "{d6.character-failures.collision.covered} of the distance and take away the next round too.",
)

COUNTING_CHECKS = Ruling(
    "d6.counting-checks",
    "Counting checks on a long run",
    "A check falls due at the end of each full interval, so a shorter run needs none. If the "
    "checks climb past {d6.levels.heroic+20.label}, the rest are the GM’s call and we give no odds "
    "for them.",
)
