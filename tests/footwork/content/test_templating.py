import pytest

from footwork.content.site import Site, SitePage
from footwork.content.templating import Templating
from footwork.sources.games import load_rulebook
from footwork.sources.options import Options
from footwork.sources.secrets.gate import Gate

OURS = '{{ value("d6.round-seconds") }}'


@pytest.fixture(scope="module")
def book():
    return load_rulebook(Options(games=["d6"]))


def rendered(book, text, tolerant):
    site = Site(book, Gate())
    site.begin(SitePage("a.md", "a/", "a.md"))
    return Templating(site, tolerant).render(text), site.faults


@pytest.mark.parametrize(
    ("theirs", "tolerant"),
    [
        ('{{< ref "d.md" >}}', False),
        ('{{% notice\n  kind="tip" %}}Mind{{% /notice %}}', False),
        ("{{title}} {{date:YYYY-MM-DD}} {{ .Params.x }} {{ tp.now('x') }}", True),
        ("{% include_relative a.md %} and a stray {{ here", True),
    ],
)
def test_another_tools_macros_stay_as_text_beside_ours(book, theirs, tolerant):
    text, faults = rendered(book, f"{theirs}\n\n{OURS}", tolerant)
    assert (text.partition("\n\n")[0], faults) == (theirs, [])
    assert "value(" not in text


def test_a_tolerant_page_keeps_its_own_jinja(book):
    text, _ = rendered(book, "{% for n in [1, 2] %}{{ n * 2 }}{% endfor %}" + OURS, tolerant=True)
    assert text.startswith("24")


@pytest.mark.parametrize(
    "slip", ['{{ valeu("d6.space") }}', '{{ rule("d6.space") }', "{{ rule(x) }}"]
)
def test_a_slip_in_ours_is_still_a_fault(book, slip):
    assert rendered(book, f"{OURS}\n{slip}", tolerant=True)[1]
