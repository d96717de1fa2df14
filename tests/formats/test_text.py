import gzip

import pytest

from hunchwork.errors import HunchworkError
from hunchwork.formats import text
from hunchwork.formats.text import decode, unpack


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "content", ["", "é", "Café", "a;b\n1;±\n", "Größe,não\n“x”,€5", "0.25, 0.75\n" * 900 + "ñ"]
)
def test_a_few_accents_survive_every_usual_encoding(content, encoding):
    assert decode(content.encode(encoding)) == content


def test_other_scripts_survive_in_unicode():
    assert decode("天气,Привет,😀".encode()) == "天气,Привет,😀"


def test_a_picture_is_not_text():
    with pytest.raises(HunchworkError, match="does not look like text"):
        decode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")


def test_only_gzipped_files_are_unpacked():
    assert unpack(gzip.compress(b"network")) == unpack(b"network") == b"network"


@pytest.mark.parametrize("length", [2, 12, -4])
def test_a_gzip_file_cut_short_is_refused(length):
    with pytest.raises(HunchworkError, match="damaged or cut short"):
        unpack(gzip.compress(b"network" * 50)[:length])


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_the_size_limit_holds_before_and_after_unpacking(pack, monkeypatch):
    monkeypatch.setattr(text, "MAX_FILE_BYTES", 2**20)
    assert len(unpack(pack(bytes(2**20)))) == 2**20
    with pytest.raises(HunchworkError, match="more than 1 MB"):
        unpack(pack(bytes(2**20 + 1)))
