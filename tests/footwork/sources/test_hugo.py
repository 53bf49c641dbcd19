import pytest

from footwork.sources.importing import read_folder

HARBOUR = """\
+++
title = "The Harbour"
weight = 20
tags = ["port"]
slug = "docks"
+++
Meet [Mara]({{< ref "mara" >}}) at [the keep]({{% relref path="/places/keep#gate" %}}), on a line
that is wrapped. See [the Duke]({{< ref "duke.md" >}}) and [a man](/people/duke/).
{{% comment %}}hush{{% /comment %}}{{< gm-only >}}hush{{< /gm-only >}}

{{< figure src="/images/map.png"
  alt="Map" caption="The *old* map" width="300px" >}}

- one
  more
- two\\
  lines

{{< tabs >}}x{{< /tabs >}} [lost]({{< ref "nowhere" >}}) `{{</* ref "a" */>}}`

[up]: ../keep/
"""
SITE = {
    "hugo.toml": "",
    "themes/any/README.md": "not content",
    "static/images/map.png": "",
    "static/images/unused.png": "",
    "content/_index.md": "---\ntitle: Home\n---\n[Docks](places/docks/)",
    "content/places/_index.md": "---\ntitle: Far places\nlinkTitle: Places\nweight: 2\n---\n",
    "content/places/harbour.md": HARBOUR,
    "content/places/keep/index.md": '{"title": "Keep"}\n![Gate](gate.jpg) <img src="gate.jpg">',
    "content/places/keep/gate.jpg": "",
    "content/places/keep/cover.png": "",
    "content/places/keep/scrap.md": "hush",
    "content/people/mara.md": "---\ntitle: [slip\n---\nMara.",
    "content/people/duke.md": '+++\ntitle = "The Duke"\ndraft = true\n+++\nhush',
    "content/people/later.md": "---\npublishDate: 2999-01-01\n---\nhush",
    "content/plot/_index.md": "---\ndraft: true\n---\n",
    "content/plot/twist.md": "hush",
    "content/old.org": "",
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hugo")
    for name, text in SITE.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


@pytest.fixture(scope="module")
def notes(folder):
    return read_folder(folder)


def test_only_what_hugo_publishes_is_taken(folder, notes):
    names = {"index.md", "places/index.md", "places/harbour.md", "places/keep.md", "people/mara.md"}
    assert notes.pages.keys() == names
    pictures = {"images/map.png", "places/keep/gate.jpg", "places/keep/cover.png"}
    assert notes.attachments.keys() == pictures
    assert not any(word in "".join(notes.pages.values()).lower() for word in ("hush", "duke"))
    assert read_folder(folder / "content").pages == notes.pages


def test_a_page_keeps_its_order_links_and_pictures(notes):
    assert notes.pages["places/harbour.md"].split("\n") == [
        *("---", "title: The Harbour", "order: 20", "tags:", "- port", "---"),
        "Meet [Mara](../people/mara.md) at [the keep](keep.md#gate), on a line that is wrapped. "
        "See … and a man.",
        *("", ""),
        "![Map|300](../images/map.png)<br><small>The *old* map</small>",
        *("", "- one more", "- two", "  lines", ""),
        '{{< tabs >}}x{{< /tabs >}} lost `{{< ref "a" >}}`',
        *("", "[up]: keep.md", ""),
    ]
    assert notes.pages["index.md"].endswith("[Docks](places/harbour.md)")
    assert "order: 2\nfolder_title: Places\n" in notes.pages["places/index.md"]
    assert notes.pages["places/keep.md"].endswith(
        '![](keep/cover.png)\n\n![Gate](keep/gate.jpg) <img src=".././keep/gate.jpg">'
    )


@pytest.mark.parametrize(
    "remark",
    [
        "harbour.md:5: slug was left out",
        "harbour.md:8: This leads to an unpublished page",
        "harbour.md:9: The shortcode “gm-only” looks secret",
        "harbour.md:19: The shortcode “tabs” was left as text",
        "harbour.md:19: No one page or file answers to “nowhere”",
        "mara.md:1: This front matter cannot be read",
        "later.md:1: Left behind",
        "scrap.md:1: Left behind",
        "twist.md:1: Left behind",
        "old.org: Only Markdown",
    ],
)
def test_what_was_not_converted_is_listed(notes, remark):
    assert any(remark in each for each in notes.remarks), notes.remarks


def test_a_vault_with_a_folder_note_of_that_name_stays_a_vault(tmp_path):
    (tmp_path / ".obsidian").mkdir()
    (tmp_path / "_index.md").write_text("a\nb")
    assert read_folder(tmp_path).pages == {"_index.md": "a\nb"}
