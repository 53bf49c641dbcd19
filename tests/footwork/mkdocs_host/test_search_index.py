import re

from footwork.mkdocs_host.material.search import _for_the_index


def table(rows):
    return "".join(f"<tr><th>Mover{n}</th><td>{n}</td></tr>" for n in range(rows))


def test_each_row_is_a_paragraph_until_the_theme_could_not_number_them():
    assert _for_the_index(table(3)).count("<p>") == 3
    long = _for_the_index(table(10_000))
    assert 1000 < long.count("<p>") == long.count("</p>") <= 2000
    assert len(re.findall(r"Mover\d+", long)) == 10_000
