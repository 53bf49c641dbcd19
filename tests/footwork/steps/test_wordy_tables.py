import pytest
from bs4 import BeautifulSoup
from markdown import markdown

from footwork.steps.wordy_tables import marked

SENTENCE = "The harbour master takes a tenth of every cargo landed."


def table(*rows):
    lines = [f"| {' | '.join(row)} |" for row in rows]
    lines.insert(1, "|---" * len(rows[0]) + "|")
    return markdown("\n".join(lines), extensions=["tables"])


def test_a_squeezed_table_labels_each_cell_with_its_heading_as_text():
    html = table(
        ["Port", '*Who* "rules"', "`<Toll>`"], ["Varn", SENTENCE, SENTENCE], ["Esk", "", ""]
    )
    cells = BeautifulSoup(marked(html), "lxml").select("table[data-wordy] td")
    assert [cell["data-heading"] for cell in cells] == ["Port", 'Who "rules"', "<Toll>"] * 2
    assert [cell.text for cell in cells] == ["Varn", SENTENCE, SENTENCE, "Esk", "", ""]


@pytest.mark.parametrize(
    "html",
    [
        table(["d6", "Rumour"], ["1", SENTENCE]),
        table(list("abcdefghijkl"), ["100"] * 12),
        table(["A", "B", "C"], [SENTENCE] * 3).replace(f"<td>{SENTENCE}</td>", "", 1),
    ],
    ids=["fits", "numbers", "merged cells"],
)
def test_other_tables_are_left_alone(html):
    assert marked(html) == html
