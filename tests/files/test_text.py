import pytest

from pipeline.errors import InputError
from pipeline.files.text import decode, read_text, repair_mojibake


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_every_encoding_and_line_ending(encoding, ending):
    assert decode(f"2 Kaleb’s{ending}3 Séance".encode(encoding), "here") == "2 Kaleb’s\n3 Séance"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        "4 Sauté\n",
        "4 Café",
        "Élan Vital",
        "4 Imp’s",
        "4 Bébé\n",
        "4 Sauté\n\x1a",
        "\x1b[31m4 Sauté\x1b[0m\n",
        "4 Imp\n\x1a",
    ],
)
def test_a_short_file_with_one_odd_character(text, encoding):
    assert decode(text.encode(encoding), "here") == text


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_unmarked_utf_16_in_another_alphabet(encoding):
    text = "4 Imp\n" * 20 + "4 Огненный бес\n" * 300
    assert decode(text.encode(encoding), "here") == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_only_accent_may_come_late(encoding):
    text = "4 Imp\n" * 100_000 + "4 Sauté\n"
    assert decode(text.encode(encoding), "here") == text


@pytest.mark.parametrize("mistaken", ["cp1252", "latin-1"])
def test_garbled_lines_are_repaired_and_honest_ones_left(mistaken):
    garbled, honest = "1 Sauté\n1 Imp’s Den\n", "4×\xa0Imp\n1 CAFÉ’S OWNER\n1 稲妻\n1 Sauté"
    assert repair_mojibake(garbled.encode().decode(mistaken) + honest) == garbled + honest


@pytest.mark.parametrize(
    ("raw", "message"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        ("text".encode("utf-32"), "not a text file"),
        (b"PK\x03\x04", "as CSV"),
    ],
)
def test_what_is_no_text_is_named(raw, message):
    with pytest.raises(InputError, match=f"here: .*{message}"):
        decode(raw, "here")


def test_a_file_that_is_too_large_or_missing_is_named(tmp_path):
    (tmp_path / "large").write_text("12345")
    assert read_text(tmp_path / "large", most_bytes=5) == "12345"
    with pytest.raises(InputError, match="large: is over the limit"):
        read_text(tmp_path / "large", most_bytes=4)
    with pytest.raises(InputError, match="missing: cannot be read"):
        read_text(tmp_path / "missing")
