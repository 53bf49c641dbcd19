"""The bar under the roster, the log, and setting up."""

from __future__ import annotations

from dataclasses import replace

from rules_core import Action, Block, Buttons, Context, Fold, Line, Note, Sheet
from rules_core.asking.boards import Bar
from rules_core.systems.soltherra import data, movement
from rules_core.systems.soltherra.tracker import prompts, rows
from rules_core.systems.soltherra.tracker.fight import Fight, Fighter
from rules_core.systems.soltherra.tracker.taps import UNPICKED, Taps
from rules_core.text import count

_SAMPLES = [
    {"name": name, "speed": speed, "ap": 3, "reach": reach}
    for name, speed, reach in (
        ("Ansa", 3, 1),
        ("Borin", 1, data.GREATSWORD_REACH.value),
        ("Kesh", 5, 1),
        ("Bandit 1", 2, 1),
        ("Bandit 2", 2, 1),
        ("Hound", 4, 1),
    )
]


def bar(ctx: Context, taps: Taps, steps: int) -> Bar:
    fight = taps.fight
    undo = Action("Undo", drop="declarations", set=UNPICKED)
    if taps.intent == "place":
        whom = f"a square for {taps.fighter.name}" if taps.fighter else "a fighter, then a square"
        undo = Action("Undo", drop="declarations", set=UNPICKED | {"intent": "place"})
        done = Action("Done arranging", set=UNPICKED, primary=True)
        return Bar(Note(f"Tap {whom}. This costs nothing."), [undo, done])
    if taps.fighter and taps.intent != "details":
        return _waiting(ctx, taps, taps.fighter, steps)
    onward = _onward(ctx, taps, steps)
    if refusal := fight.refusal:
        message = Note(refusal.problem.message, tone="bad", rule=refusal.problem.rule)
        if refusal.declaration:  # in the middle, away from where a thumb goes by habit
            onward = [taps.declare("overrule", "GM overrules"), onward[-1]]
        return Bar(message, [undo, *onward])
    return Bar(news(fight) or _hint(fight), [undo, *onward])


def _waiting(ctx: Context, taps: Taps, fighter: Fighter, steps: int) -> Bar:
    """With a grid, the fighter's row may be off the screen, so its choices are repeated here."""
    cancel = Action("Cancel", set=UNPICKED)
    choices = rows.choices(ctx, taps, fighter, steps) if taps.fight.grid else []
    actions = [
        replace(choice.action, label=f"{choice.text} {choice.note}".strip())
        for choice in choices
        if choice.action
    ]
    if taps.intent == "move":
        return Bar(Note(f"Tap a marked square for {fighter.name}."), [*actions, cancel])
    if taps.intent == "chase":
        return Bar(Note(f"Whom does {fighter.name} chase?"), [*actions, cancel])
    unaimed = taps.declare("act", "No reach check", who=fighter.number, ap=taps.spend)
    question = Note(f"Whom does {fighter.name} attack for {taps.spend} AP?")
    return Bar(question, [*(actions or [cancel]), unaimed])


def news(fight: Fight) -> Note | None:
    if len(fight.news) > 2:
        return Note(f"{fight.news[-1].text} The log has {len(fight.news) - 1} more.")
    text = " ".join(event.text for event in fight.news)
    return Note(text, tone=fight.news[-1].tone) if text else None


def _hint(fight: Fight) -> Note:
    if fight.tier is None:
        return Note("Who acts? Tap what it costs.", tone="quiet")
    return Note(f"Who moves {count(fight.tier, 'square')}? Leave the rest alone.", tone="quiet")


def _onward(ctx: Context, taps: Taps, steps: int) -> list[Action]:
    """The usual way on is always last, so that the thumb can stay where it is."""
    fight = taps.fight
    if fight.tier is None:
        if fight.step >= steps:
            usual = taps.declare("round", f"Round {fight.round + 1}", primary=True)
            return [taps.declare("step", "Extra step"), usual]
        usual = taps.declare("step", f"Step {fight.step + 1}", primary=True)
        may_end = fight.step >= ctx.value(data.LEAST_STEPS)
        return [taps.declare("round", "End round"), usual] if may_end else [usual]
    if fight.tier >= movement.longest_move(ctx):
        return [taps.declare("call", "Actions", primary=True)]
    usual = taps.declare("call", f"Call {fight.tier + 1}", primary=True)
    return [taps.declare("actions", "All moved"), usual]


def log(fight: Fight, wanted: int | None) -> Fold:
    """Two rounds at a time, newest first, so that a long fight draws as fast as a short one."""
    last = min(wanted or fight.round, fight.round)
    blocks: list[Block] = []
    for round in range(last, max(0, last - 2), -1):
        lines = [Line([str(e.step), e.text]) for e in reversed(fight.log) if e.round == round]
        if lines:
            blocks.append(Sheet(f"Round {round}", ["Step", "Newest first"], lines))
    turns = []
    if last > 2:
        turns.append(Action("Earlier", set={"log_round": last - 2}))
    if last < fight.round:
        turns.append(Action("Later", set={"log_round": last + 2 if last + 2 < fight.round else ""}))
    return Fold("Log", [*(blocks or [Note("Nothing has happened yet.")]), Buttons(turns)])


def first_screen(ctx: Context, taps: Taps, can_undo: bool) -> list[Block]:
    samples = Action("Try six sample fighters", set={"fighters": _SAMPLES, "declarations": []})
    undo = [Action("Undo", drop="declarations")] if can_undo else []
    refusal = taps.fight.refusal
    said = refusal.problem.message if refusal else "Who is in the fight? AP is up to your table."
    return [Note(said), prompts.add_fighter(ctx, taps), Buttons([samples, *undo])]


def setting_up(ctx: Context, taps: Taps, just_added: bool) -> list[Block]:
    fight = taps.fight
    if fight.grid:
        grid = [
            taps.pick(None, "place", label="Arrange"),
            taps.declare("grid", "Hide the grid", on=False),
        ]
    else:
        grid = [taps.declare("grid", "Use a grid")]
    adding = prompts.add_fighter(ctx, taps)
    if just_added and not fight.clock:  # more are likely to follow
        return [adding, Buttons(grid)]
    return [Buttons(grid), Fold("Add a fighter", [adding])]


def new_fight(fight: Fight) -> Fold:
    kept = [
        {
            "name": f.name,
            "speed": f.speed,
            "ap": f.ap,
            "reach": f.reach,
            "condition": f.condition.key,
        }
        for f in fight.standing
    ]
    again = {"fighters": kept, "declarations": [], "log_round": "", **UNPICKED}
    return Fold(
        "New fight",
        [
            Note("Those still standing keep their injuries. The log is cleared for good."),
            Buttons([Action("Start at round 1", set=again)]),
        ],
    )
