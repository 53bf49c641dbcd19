"""Who moves how fast: one row for each way of moving."""

from __future__ import annotations

import re
from dataclasses import dataclass

from rules_core import Row
from rules_core.model.catalogs import Catalog, Listing


@dataclass(frozen=True)
class Mover(Row):
    """`move` is the starting Move. A starship has a `space` rating instead, which is not a Move."""

    kind: str
    move: float | None
    maximum: float | None = None
    way: str = ""
    space: int | None = None
    base: bool = True
    notes: str = ""
    source: str = ""

    @property
    def vehicle(self) -> bool:
        return bool(_VEHICLE_KINDS.search(self.kind))


SPECIES, DROID, ANIMAL, VEHICLE, STARSHIP = "Species", "Droid", "Animal", "Vehicle", "Starship"
SWIMMING, FLYING = "swimming", "flying"

_VEHICLE_KINDS = re.compile(
    r"(vehicle|ship|speeder|swoop|walker|starfighter|freighter|craft|bike)s?\b", re.IGNORECASE
)


def _listed(key: str, listing: Listing, namesake: Mover | None) -> Mover:
    return Mover(
        key,
        listing.name,
        listing.kind or (namesake.kind if namesake else ""),
        listing.move,
        listing.maximum,
        listing.way,
        base=False,
        notes=listing.notes,
        source=listing.source,
    )


MOVERS = Catalog(
    "d6.movers",
    "Move ratings",
    [
        Mover("most-species", "Most sapient species", SPECIES, 10, base=False),
        Mover("human", "Human", SPECIES, 10, 12),
        Mover("wookiee", "Wookiee", SPECIES, 11, 15, base=False),
        Mover("barabel", "Barabel", SPECIES, 11, 14),
        Mover("bothan", "Bothan", SPECIES, 10, 12),
        Mover("cathar", "Cathar", SPECIES, 12, 14),
        Mover("chadra-fan", "Chadra-Fan", SPECIES, 5, 7),
        Mover("dug", "Dug", SPECIES, 6, 8),
        Mover("duros", "Duros", SPECIES, 10, 12),
        Mover("ewok", "Ewok", SPECIES, 7, 9),
        Mover("gamorrean", "Gamorrean", SPECIES, 7, 10),
        Mover("gungan", "Gungan", SPECIES, 10, 12),
        Mover("hutt", "Hutt", SPECIES, 0, 4),
        Mover("jawa", "Jawa", SPECIES, 8, 10, base=False),
        Mover("mon-calamari", "Mon Calamari", SPECIES, 9, 12),
        Mover("mon-calamari-swimming", "Mon Calamari", SPECIES, 8, 10, SWIMMING),
        Mover("noghri", "Noghri", SPECIES, 11, 18, base=False),
        Mover("quarren", "Quarren", SPECIES, 9, 12),
        Mover("rodian", "Rodian", SPECIES, 10, 12),
        Mover("sullustan", "Sullustan", SPECIES, 10, 12),
        Mover("toydarian", "Toydarian", SPECIES, 6, 8, base=False),
        Mover("toydarian-flying", "Toydarian", SPECIES, 18, 20, FLYING, base=False),
        Mover("twilek", "Twi'lek", SPECIES, 10, 12),
        Mover("zabrak", "Zabrak", SPECIES, 10, 12),
        Mover("r2", "R2 astromech", DROID, 5),
        Mover("mouse-droid", "Mouse droid", DROID, 5),
        Mover("3po", "3PO protocol droid", DROID, 8),
        Mover("treadwell", "Treadwell", DROID, 8),
        Mover("battle-droid", "Battle droid", DROID, 10),
        Mover("magnaguard", "MagnaGuard", DROID, 13),
        Mover("dark-eye", "Dark Eye probe", DROID, 16),
        Mover("bantha", "Bantha", ANIMAL, 5),
        Mover("eopie", "Eopie", ANIMAL, 6),
        Mover("wampa", "Wampa", ANIMAL, 13),
        Mover("tauntaun", "Tauntaun", ANIMAL, 16),
        Mover("rancor", "Rancor", ANIMAL, 20),
        Mover("at-at", "AT-AT", VEHICLE, 21),
        Mover("hydromancer", "Saltech V-53 Hydromancer (modified)", VEHICLE, 25, base=False),
        Mover("at-st", "AT-ST", VEHICLE, 30),
        Mover("litevan", "LiteVan IV speeder truck", VEHICLE, 35, base=False),
        Mover("sail-barge", "Sail barge", VEHICLE, 35),
        Mover("cargo-skiff", "Cargo skiff", VEHICLE, 70),
        Mover("x-34", "X-34 landspeeder", VEHICLE, 115),
        Mover("74-z", "74-Z speeder bike", VEHICLE, 175),
        Mover("flare-s", "Flare-S swoop", VEHICLE, 225),
        Mover("knights-swoop", "Knights' Swoop", VEHICLE, 225, base=False),
        Mover("snowspeeder", "Snowspeeder", VEHICLE, 350),
        Mover("tie-bomber", "TIE bomber", STARSHIP, None, space=6),
        Mover("y-wing", "Y-wing", STARSHIP, None, space=7),
        Mover("x-wing", "X-wing", STARSHIP, None, space=8),
        Mover("tie-fighter", "TIE fighter", STARSHIP, None, space=10),
        Mover("tie-interceptor", "TIE interceptor", STARSHIP, None, space=11),
        Mover("a-wing", "A-wing", STARSHIP, None, space=12),
    ],
    make_row=_listed,
)
