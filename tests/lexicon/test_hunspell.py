import gzip
import itertools
import os
import shutil
import subprocess

import polars as pl
import pytest
from support import CHECKOUT, file

from puzzlemill.errors import InputError
from puzzlemill.lexicon import hunspell
from puzzlemill.lexicon.affixes import Affixes

needs_hunspell = pytest.mark.skipif(not shutil.which("hunspell"), reason="needs the hunspell program")

AFF = """SET UTF-8
NEEDAFFIX n
ONLYINCOMPOUND c
FORBIDDENWORD f
CIRCUMFIX x
PFX U Y 1
PFX U 0 un [^u]
PFX R N 1
PFX R 0 re .
PFX G Y 1
PFX G 0 ge/x .
PFX O Y 1
PFX O 0 out/S .
SFX S Y 2
SFX S y ies [^aeiou]y
SFX S 0 s [^y]
SFX A Y 1
SFX A 0 able/SU .
SFX T Y 1
SFX T 0 t/xG .
SFX I Y 1
SFX I 0 ish/nS .
SFX C Y 1
SFX C 0 o/c .
"""
STEMS = {
    "tie/URS": "tie ties untie unties retie",  # re- does not cross with -s.
    "fly/S": "fly flies",
    "drink/A po:verb": "drink drinkable drinkables undrinkable undrinkables",
    "run/O": "run outrun outruns",
    "mach/T": "mach gemacht",
    "scissor/nS": "scissors",
    "red/IC": "red redishs",
    "half/cS": "",
    "sheep/S": "sheep",
    "sheeps/f": "",
}
DIC = f"{len(STEMS)}\n" + "\n".join(STEMS) + "\n"


def expand(dic, aff):
    return hunspell.expand(file(dic, "x.dic"), Affixes(file(aff, "x.aff")))


def forms(dic, aff):
    return set(expand(dic, aff).filter(pl.col("reason").is_null())["entry"])


def accepted_by_hunspell(folder, dic, aff, words):
    (folder / "x.dic").write_text(dic, encoding="utf-8")
    (folder / "x.aff").write_text(aff, encoding="utf-8")
    command = ["hunspell", "-i", "utf-8", "-d", str(folder / "x"), "-G"]
    environment = {**os.environ, "LC_ALL": "C.UTF-8"}
    return set(subprocess.check_output(command, input="\n".join(words), encoding="utf-8", env=environment).split())


def test_prefixes_suffixes_and_marks():
    assert forms(DIC, AFF) == set(" ".join(STEMS.values()).split())


def test_stems_that_are_no_words_come_with_a_reason():
    assert set(expand(DIC, AFF).drop_nulls("reason").select("entry", "reason").rows()) == {
        ("scissor", "needs an affix"),
        ("half", "only in compounds"),
        ("sheeps", "forbidden by the dictionary"),
    }


@pytest.mark.parametrize(
    ("settings", "flag", "flags"),
    [
        ("FLAG long", "Aa", "ZzAa"),
        ("FLAG num", "101", "7,101"),
        ("FLAG UTF-8", "ß", "éß"),
        ("AF 2\nAF Z\nAF ZA", "A", "2"),
    ],
)
def test_ways_of_writing_flags(settings, flag, flags):
    assert forms(f"1\ncat/{flags}\n", f"{settings}\nSFX {flag} Y 1\nSFX {flag} 0 s .\n") == {"cat", "cats"}


def test_a_declared_encoding_is_followed():
    aff = "SET ISO8859-2\nSFX A Y 1\nSFX A a ą a\n"
    assert forms("1\nłza/A\n".encode("iso8859-2"), aff.encode("iso8859-2")) == {"łza", "łzą"}


def test_a_whole_word_is_stripped_only_with_fullstrip():
    rule = "SFX A Y 1\nSFX A go went go\n"
    assert forms("1\ngo/A\n", rule) == {"go"}
    assert forms("1\ngo/A\n", "FULLSTRIP\n" + rule) == {"go", "went"}


@pytest.mark.parametrize(
    ("aff", "cause"),
    [("", "x.aff is empty"), ("SFX A Y 1\nSFX A 0", "x.aff, line 2"), ("SET KLINGON", "unknown encoding")],
)
def test_a_bad_affix_file_is_refused(aff, cause):
    with pytest.raises(InputError, match=cause):
        expand("1\ncat/A\n", aff)


@needs_hunspell
def test_hunspell_agrees_on_every_combination_of_affixes(tmp_path):
    stems = [stem.partition("/")[0] for stem in STEMS] + ["fl"]
    endings = ["", "s", "ies", "able", "t", "ish", "o"]
    words = map("".join, itertools.product(["", "un", "re", "ge", "out"], stems, endings, endings))
    assert accepted_by_hunspell(tmp_path, DIC, AFF, words) == forms(DIC, AFF)


@needs_hunspell
def test_hunspell_agrees_on_a_sample_of_swedish(tmp_path):
    dic, aff = (
        gzip.decompress((CHECKOUT / f"data/raw/sv/sv_SE.{part}.gz").read_bytes()).decode() for part in ("dic", "aff")
    )
    ours = {word for word in forms(dic, aff) if word.isalpha() and word.islower()}
    sample = sorted(ours)[::100]
    # Each word with its neighbour's ending too, most of which are no words. Compounds are not ours to make.
    sample += [word[:-1] + other[-2:] for word, other in itertools.pairwise(sample)]
    no_compounds = "\n".join(line for line in aff.split("\n") if not line.startswith("COMPOUND"))
    assert accepted_by_hunspell(tmp_path, dic, no_compounds, sample) == ours.intersection(sample)


def test_forms_that_are_not_letters_only_are_never_made():
    aff = "PFX L Y 1\nPFX L 0 dell' .\nSFX A Y 2\nSFX A 0 -lhe .\nSFX A 0 -/B .\nSFX B Y 1\nSFX B - s -\n"
    assert expand("1\narte/LA\n", aff)["entry"].to_list() == ["arte", "artes"]


def test_a_sample_shows_a_dictionary_to_be_too_large(monkeypatch):
    monkeypatch.setattr("puzzlemill.lexicon.hunspell.MAX_ENTRIES", 100)  # Below one batch, so only the sample tells.
    with pytest.raises(InputError, match="expands to more than 100 forms"):
        expand("600\n" + "".join(f"{'a' * size}/A\n" for size in range(1, 601)), "SFX A Y 1\nSFX A 0 s .\n")
