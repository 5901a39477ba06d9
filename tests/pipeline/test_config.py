import pytest
from support import build_in_process

from puzzlemill import api
from puzzlemill.errors import InputError
from puzzlemill.pipeline.config import load_config
from puzzlemill.pipeline.sources import lexicon_files


def load_lexicons(*arguments):
    return load_config(*arguments)["lexicons"]


MINIMAL = "lexicons:\n  en:\n    alphabet: abc\n    words: [a.txt]\n"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (MINIMAL.replace("alphabet", "alphabat"), 'unknown key "alphabat" in lexicons.en. Did you mean alphabet?'),
        (MINIMAL.replace("lexicons", "lexicon"), 'unknown key "lexicon" in the top level'),
        (MINIMAL + "    puzzles: {wordle: {lenghts: [5]}}", 'unknown key "lenghts" in lexicons.en.puzzles.wordle'),
        (MINIMAL + "    puzzles: {ladder: {x: 1}}", 'unknown key "x"'),
        (MINIMAL.replace("a.txt", "{path: a, teir: rare}"), 'unknown key "teir" in lexicons.en.words.0'),
        (MINIMAL.replace("    words: [a.txt]\n", ""), 'lexicons.en needs the key "words"'),
        (MINIMAL.replace("abc", ""), "lexicons.en.alphabet must be text, not empty"),
        (MINIMAL.replace("abc", "a-z"), '"-" is not a letter'),
        (MINIMAL.replace("abc", "".join(chr(0x4E00 + at) for at in range(65))), "has 65 letters"),
        (MINIMAL.replace("en:", "../en:"), '"../en" is not a name of letters'),
        (MINIMAL + "    accents: drop", 'must be fold or reject, not "drop"'),
        (MINIMAL + "    frequency: {wordfreq: en, file: f}", "takes only one of wordfreq and file"),
        (MINIMAL + "    tiers: {levels: {common: 70, standard: 35}}", "common must not be greater"),
        (MINIMAL + "    words: [b.txt]", 'line 5: the key "words" is there twice'),
        (MINIMAL.replace("    words", "\twords"), "line 4: indent with spaces"),
        (MINIMAL.replace("a.txt", "{tier: rare}"), 'needs either the key "path" or the key "url"'),
        (MINIMAL.replace("a.txt", f"{{path: a, sha256: {'a' * 64}}}"), '"sha256" goes with the key "url"'),
        (MINIMAL.replace("a.txt", "{url: 'https://example.org/a', sha256: 12}"), "not a digest of 64"),
        (MINIMAL.replace("a.txt", "{url: a.txt}"), "not an http:// or https:// address"),
        (MINIMAL + "keep_builds: 0", "keep_builds: 0 is less than the minimum"),
        ("", "is empty"),
    ],
)
def test_a_mistake_is_named_in_one_line(written, text, message):
    with pytest.raises(InputError) as error:
        load_lexicons(str(written(text, "config.yaml")))
    assert message in str(error.value)
    assert "\n" not in str(error.value)


def test_norwegian_is_not_false(written):
    text = MINIMAL.replace("en:", "no:").replace("abc", "ABA\u030a") + "    frequency: {wordfreq: no}"
    assert load_lexicons(str(written(text))) == {
        "no": {"alphabet": "abå", "words": ["a.txt"], "frequency": {"wordfreq": "no"}}
    }


def test_overrides_are_merged_and_checked(written):
    path = str(written(MINIMAL))
    assert load_lexicons(path, {"lexicons": {"en": {"alphabet": "xy"}}})["en"] == {"alphabet": "xy", "words": ["a.txt"]}
    with pytest.raises(InputError, match='unknown key "typo"'):
        load_lexicons(path, {"typo": 1})


def test_a_glob_passes_over_files_that_play_another_part(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (folder := tmp_path / "data/raw/en").mkdir(parents=True)
    for name in ("b.txt", "a.txt", "remove.txt", "pairs.csv", "rude.txt", "x.dic.gz", "x.aff"):
        (folder / name).touch()
    roles, _ = lexicon_files("en", {"words": "data/raw/en/*", "offensive": {"lists": "data/raw/en/rude.txt"}})
    assert roles["words"] == [f"data/raw/en/{name}" for name in ("a.txt", "b.txt", "x.dic.gz")]
    assert roles["affixes"] == ["data/raw/en/x.aff"]
    with pytest.raises(InputError, match=r"\*\.tsv matches no file"):
        lexicon_files("en", {"words": "*.tsv"})


def test_nesting_has_a_limit(written):
    with pytest.raises(InputError, match="nests more than 32"):
        load_config(str(written("lexicons: " + "[" * 600 + "]" * 600)))


def test_a_lexicon_names_its_language_and_its_files_encodings(tmp_path):
    (tmp_path / "words.txt").write_bytes("kadın\nkitap\nışık\n".encode("cp1254"))
    (tmp_path / "counts.txt").write_bytes("IŞIK 9\nKADIN 5\nKİTAP 1\n".encode("cp857"))
    (tmp_path / "config.yaml").write_text(
        """lexicons: {tr: {alphabet: ADIİKNPŞT, language: tr, words: {path: w*.txt, encoding: cp1254},
        frequency: {file: {path: counts.txt, encoding: cp857}}, puzzles: {}}}""",
        "utf-8",
    )
    build_in_process(tmp_path, {})
    turkish = api.open_lexicon("tr", workspace=tmp_path)
    assert [api.lookup_word(word, lexicon=turkish).rank for word in ("IŞIK", "kadın", "KİTAP")] == [1, 2, 3]
