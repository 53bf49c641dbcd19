"""Rolling the bonus dice: against an aimed shot, and through a fire zone."""

from __future__ import annotations

from fractions import Fraction

from rules_core import Context, Cup, Distribution, Luck, Roll, dice, rule
from rules_core.systems.d6 import data as d6
from rules_core.systems.d6 import rolling
from rules_core.systems.d6.rolling import Pool
from rules_core.systems.evasion import COVER_PAGE, rulings
from rules_core.text import count, number, percent


@rule(
    "evasion.hit",
    "Hit, cover or miss",
    "Roll the bonus dice and add them to the shot’s difficulty. An attack that reaches the total "
    "hits you. One that falls short only because of the cover dice strikes the cover.",
    source=COVER_PAGE,
)
def shot_chances(
    ctx: Context, attack: Pool, difficulty: int, speed_dice: int, cover_dice: int
) -> tuple[Fraction, Fraction]:
    """The chances of hitting the target, and of hitting its cover."""
    if not attack.can_roll:
        return ctx.because((Fraction(0), Fraction(0)), "With no die, the shot cannot be made.")
    totals = rolling.totals(ctx, attack)
    bonus = speed_dice + cover_dice
    if bonus:
        ctx.cite(rulings.WILD_BONUS, f"The {bonus}D of bonus have no Wild Die.")
    hit, on_line = ((totals - _bonus(ctx, n)).at_least(difficulty) for n in (bonus, speed_dice))
    ctx.because(hit, f"{attack} reaches {difficulty} + {bonus}D with a chance of {percent(hit)}.")
    if cover_dice:
        why = f"With no cover it would be {percent(on_line)}; the difference strikes the cover."
        ctx.because(on_line - hit, why)
    return hit, on_line - hit


def _bonus(ctx: Context, many: int) -> Distribution:
    return dice.pool(many, ctx.value(d6.SIDES))


def fire(
    ctx: Context, cup: Cup, attack: Pool, difficulty: int, speed_dice: int, cover_dice: int
) -> tuple[str, Roll]:
    """Where the shot went (hit, cover or miss), and the dice that sent it there."""
    shot = rolling.throw(ctx, cup, attack, f"Attack {attack}")
    speed = (_bonus(ctx, speed_dice) + difficulty).throw(cup, "Speed dice and difficulty")
    cover = _bonus(ctx, cover_dice).throw(cup, "Cover dice")
    past_speed = rolling.totals(ctx.aside(), attack) - _bonus(ctx, speed_dice) - difficulty
    past_both, lead = past_speed - _bonus(ctx, cover_dice), shot.total - speed.total
    # The best shots pass both kinds of dice, and the worst pass neither.
    if lead >= cover.total:
        luck = Luck.of(cup, past_both, lead - cover.total)
    elif lead < 0:
        luck = Luck.of(cup, past_speed, lead)
    else:
        luck = Luck(cup, past_both.at_least(0), past_speed.at_least(0))
    hit, stopped = shot_chances(ctx.aside(), attack, difficulty, speed_dice, cover_dice)
    outcome = "hit" if luck.within(hit) else "cover" if luck.within(hit + stopped) else "miss"
    words = {"hit": "hits", "cover": "strikes the cover", "miss": "misses"}[outcome]
    text = f"{number(shot.total)} against {number(speed.total + cover.total)}: the shot {words}."
    ctx.cite(shot_chances, text)
    throws = [each for each in (shot, speed, cover) if each.dice]
    return outcome, Roll(text, throws, tone="bad" if outcome == "hit" else "good")


@rule(
    "evasion.fire-zones",
    "Fire zones",
    "Gunners can share their rounds out among zones instead of aiming. For each zone you cross, "
    "roll your bonus dice, and beat the number of rounds in it to get through untouched. The wiki "
    "does not say what a failure costs, so that is for the GM.",
)
def zone_chances(ctx: Context, bonus: Pool, rounds: int, zones: int) -> tuple[Fraction, Fraction]:
    """The chances of crossing one zone, and all of them."""
    ctx.because(rounds + 1, f"Beating {rounds} takes {rounds + 1} or more.")
    ctx.cite(rulings.WILD_BONUS, "The runner makes an ordinary roll.")
    one = rolling.chance_of(ctx, bonus, rounds + 1)
    every = one**zones
    return ctx.because((one, every), f"Passing {count(zones, 'zone')} in a row: {percent(every)}.")


def cross(ctx: Context, cup: Cup, bonus: Pool, rounds: int, zones: int) -> tuple[int, Roll]:
    """How many zones were crossed before the first failure, and the dice for each."""
    one, every = zone_chances(ctx.aside(), bonus, rounds, zones)
    totals, throws = rolling.totals(ctx.aside(), bonus), []
    for zone, chance in enumerate(dice.in_turn([one] * zones, every), 1):
        throws.append(rolling.throw(ctx, cup, bonus, f"Zone {zone}, to beat {rounds}"))
        if not Luck.of(cup, totals, throws[-1].total).within(chance):
            text = f"Caught in zone {zone} of {zones}. The GM says what that costs."
            return zone - 1, Roll(text, throws, tone="bad")
    return zones, Roll("You get across unhurt.", throws, tone="good")
