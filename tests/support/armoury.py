"""A long table of eight columns, and a calculator that asks for its rows."""

import random

ATTACK = """```calculator
title: Attack
ask:
  weapon: {table: weapons}
work:
  damage: weapon.damage
show: [damage]
```
"""
WEAPONS = '{{ catalog("weapons.csv", ratios="1 gp = 10 sp = 100 cp") }}\n'


def weapons_csv(rows):
    pick = random.Random(rows).choice
    syllables = ["ka", "ro", "zu", "mi", "then", "vor", "ax", "lé"]
    columns = [
        ["1d4", "1d6", "1d8+1", "1d12", "2d6", "4d6kh3"],
        ["Slashing", "Piercing", "Blunt"],
        [f"{n} {coin}" for n in range(1, 60) for coin in ("gp", "sp", "cp")],
        ["1/4 lb.", "1 lb.", "2 lb.", "10 lb.", "—"],
        ["5 ft.", "10 ft.", "60 ft.", "120 ft."],
        ["Animal", "Species", "Vehicle"],
        ['"Light, finesse"', "Heavy", '"Heavy, two-handed"', '"Light, thrown (20/60)"', ""],
    ]
    lines = (
        ",".join([f"{''.join(pick(syllables) for _ in range(3)).title()} {n}", *map(pick, columns)])
        for n in range(rows)
    )
    return "Weapon,Damage,Type,Cost,Weight,Reach,Made for,Properties\n" + "\n".join(lines)
