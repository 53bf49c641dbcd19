import codecs

import pytest

from footwork.sources.files import decode
from rules_core import DataError

WESTERN = ["é\n", "a: ½", "reason: “x” €5 ×2\n", "Name;Move\nTwi’lek;10–12\nGröße;3\n", ""]
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_western_text_is_the_same_however_it_was_saved(encoding, caplog):
    assert [decode(text.encode(encoding), "a") for text in WESTERN] == WESTERN
    assert caplog.records == []


@pytest.mark.parametrize("encoding", UNICODE)
def test_other_scripts(encoding):
    text = "# メモ\nДракон 🐉\n"
    assert decode(text.encode(encoding), "a") == text


def test_a_big_endian_mark_old_line_ends_and_an_end_of_file_mark():
    assert decode(codecs.BOM_UTF16_BE + "é\r\nb\rc\x1a".encode("utf-16-be"), "a") == "é\nb\nc"


@pytest.mark.parametrize("first", ["Épée,10\n", "Twi’lek,“3”\n", "voilà,10\nドロイド,1\n"])
def test_a_file_that_was_added_to_in_another_program(first):
    assert decode(first.encode() + "Café,2\n".encode("cp1252"), "a") == f"{first}Café,2\n"


def test_a_picture_is_no_text():
    with pytest.raises(DataError, match="not text"):
        decode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01", "a.csv")
