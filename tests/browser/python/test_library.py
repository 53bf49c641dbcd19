"""Rules may use any of the standard library, though most sites carry only part of it."""

from footwork.runtime.standard_library import short_list
from tests.browser.support.player import Calculator
from tests.browser.support.server import Server
from tests.support.sites import footwork, write_site

GAME = """
from rules_core import Game, Inputs, Result, Source, Whole, calculator

GAME = Game("own", "Own", Source("The tests"))

class Given(Inputs):
    count = Whole("Count", 0, 0, 9)

@calculator("own.rule", "Rule", Given)
def work(ctx, given):
    return Result("Done", {"outcome": repr(in_the_browser()) if given.count else ""})

def in_the_browser():
"""

# Each of these makes a listed module import another when it is called.
LAZY = """
    @dataclasses.dataclass(slots=True)
    class Pace:
        metres: "int"
    try:
        Pace(1).meters
    except AttributeError as error:
        hint = traceback.format_exception(error)[-1]
    return [
        collections.Counter("aab").most_common(1),
        str(inspect.signature(Pace)),
        typing.get_type_hints(Pace),
        copy.deepcopy(Pace(2)).metres,
        functools.singledispatch(str)(3),
        int(divmod(10**20000, 7**9000)[0] > 0),
        str(fractions.Fraction(decimal.Decimal("0.125"))),
        statistics.NormalDist().inv_cdf(0.5),
        random.Random("seed").choices("a", k=2),
        string.Template("$a").substitute(a=1),
        re.sub(r"\\N{EM DASH}", "-", "—"),
        ast.unparse(ast.parse("1+1")),
        next(csv.reader(["a;b"], csv.Sniffer().sniff("a;b\\n1;2"))),
        "é".encode("latin-1"),
        "metres" in hint,
    ]
"""


def answer(page, folder, body):
    """What the build said, and what the function with this body gives in the browser."""
    write_site(folder, {"index.md": '{{ calculator("own.rule") }}'}, "{games: [own.py]}")
    (folder / "own.py").write_text(GAME + body, encoding="utf-8")
    done = footwork("build", cwd=folder)
    assert done.returncode == 0, done.stderr
    with Server(folder / "site") as server:
        page.goto(f"{server.url}?calc=own.rule&count=1")
        rule = Calculator(page, "own.rule")
        rule.element.locator(":scope:is([data-state=ready], [data-state=error])").wait_for()
        assert rule.element.locator(".fw-notice").inner_text() == ""
        return done.stdout, rule.output("outcome")


def test_the_short_list_is_complete_in_itself(page, tmp_path):
    public = sorted(name for name in short_list() if not name.startswith(("_", "pyodide")))
    public.remove("annotationlib")  # the build's Python may be too old to know it
    said, outcome = answer(page, tmp_path, f"    import {', '.join(public)}{LAZY}")
    assert "whole standard library" not in said
    assert outcome == (
        "[[('a', 2)], \"(metres: 'int') -> None\", {'metres': <class 'int'>}, 2, '3', 1, '1/8', "
        "0.0, ['a', 'a'], '1', '-', '1 + 1', ['a', 'b'], b'\\xe9', True]"
    )


def test_a_rule_may_import_any_other_standard_module(page, tmp_path):
    body = """
    import asyncio, ctypes, datetime
    from xml.etree import ElementTree
    day = datetime.datetime.strptime("4 May 1977", "%d %B %Y").date().isoformat()
    running = ctypes.pythonapi.Py_IsInitialized()
    return day, ElementTree.fromstring("<move>10</move>").text, asyncio.Queue(3).maxsize, running
    """
    said, outcome = answer(page, tmp_path, body)
    assert "so this site carries the whole standard library" in said
    assert outcome == "('1977-05-04', '10', 3, 1)"
