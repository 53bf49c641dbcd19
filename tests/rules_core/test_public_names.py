"""Programs, pages, links and house-rule files rely on these names, so none may go or change.

After adding to them, record the additions with: python -m tests.rules_core.test_public_names
"""

import inspect
import json

import rules_core
from footwork.content.macros import macros_of
from footwork.content.site import Site
from footwork.mkdocs_host.config import PluginConfig
from rules_core import Calculator, Table
from rules_core.asking.fields import OneOf, bare
from tests.support.cases import BOOK
from tests.support.sites import FIXTURES

RECORD = FIXTURES / "public_names.json"


def parameters(thing):
    """Each parameter's name, with its position unless it can only be named."""
    try:
        found = inspect.signature(thing).parameters.values()
    except (TypeError, ValueError):
        return []
    return [p.name if p.kind is p.KEYWORD_ONLY else f"{n}:{p.name}" for n, p in enumerate(found)]


def library():
    for name in rules_core.__all__:
        thing = getattr(rules_core, name)
        members = vars(thing).items() if inspect.isclass(thing) or inspect.ismodule(thing) else []
        yield f"rules_core.{name}", parameters(thing) if name not in ("Output", "Tone") else []
        for member, value in members:
            ours = getattr(value, "__module__", "").startswith("rules_core")
            if not member.startswith("_") and ours and inspect.isfunction(value):
                yield f"rules_core.{name}.{member}", parameters(value)


def ids():
    rules = BOOK.rules()
    yield "house rules", list(BOOK.house_rules)
    for game in BOOK.games:
        yield f"ids of {game}", sorted(id for id in BOOK.entries if id.startswith(f"{game}."))
    for table in BOOK.every(Table):
        yield f"rows of {table.id}", [row.key for row in table]
        yield f"columns of {table.id}", list(vars(table.rows[0]))
    for calculator in BOOK.every(Calculator):
        fields = {name: bare(field) for name, field in calculator.inputs.fields.items()}
        choices = {name: f.options(rules) for name, f in fields.items() if isinstance(f, OneOf)}
        yield f"fields of {calculator.id}", list(fields)
        yield f"choices of {calculator.id}", [f"{n}={key}" for n in choices for key in choices[n]]
        yield f"outputs of {calculator.id}", list(calculator.answer(rules, {}).outputs)


def site():
    yield "options", sorted(PluginConfig())
    for name, macro in macros_of(Site(BOOK)).items():
        yield f"macro {name}", parameters(macro)


def public_names():
    return dict(sorted([*library(), *ids(), *site()]))


def test_nothing_public_has_gone():
    now = public_names()
    recorded = json.loads(RECORD.read_text(encoding="utf-8"))
    gone = [
        (key, name) for key in recorded for name in recorded[key] if name not in now.get(key, ())
    ]
    assert (gone, recorded.keys() - now.keys()) == ([], set())


def test_the_librarys_names_are_all_recorded():
    recorded = json.loads(RECORD.read_text(encoding="utf-8"))
    assert [name for name in rules_core.__all__ if f"rules_core.{name}" not in recorded] == []


if __name__ == "__main__":
    if RECORD.exists():
        test_nothing_public_has_gone()
    lines = (f"  {json.dumps(key)}: {json.dumps(names)}" for key, names in public_names().items())
    RECORD.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
