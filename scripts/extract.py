"""Extract the default raw data from its upstream packages.

Usage: extract.py PACKAGES CHECKOUT

PACKAGES holds Debian's scowl, hunspell-sv, wordnet-base and pocketsphinx-en-us,
unpacked with `dpkg-deb -x`, and npm's naughty-words, unpacked as `package/`.
It needs numpy, which puzzlemill itself does not.
"""

import gzip
import json
import lzma
import math
import re
import struct
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
from wordnet import WordNet

SCOWL_FILE = re.compile(r"(english|american|british|variant_[12])-(words|abbreviations)\.(\d+)")
SCOWL_MAX_LEVEL = 80


def scowl_rows(folder: Path) -> Iterator[str]:
    """Each entry with the lowest level (10 commonest, 80 rarest) that lists it."""
    best: dict[tuple[str, str], int] = {}
    for path in folder.iterdir():
        match = SCOWL_FILE.fullmatch(path.name)
        if match and (level := int(match[3])) <= SCOWL_MAX_LEVEL:
            for word in path.read_text(encoding="utf-8").split():
                key = (word, match[2].removesuffix("s"))
                best[key] = min(level, best.get(key, level))
    yield "word\tlevel\tkind"
    for (word, kind), level in sorted(best.items()):
        yield f"{word}\t{level}\t{kind}"


def sphinx_bigrams(model: Path) -> Iterator[str]:
    """Word pairs per billion, to two significant figures, from a Sphinx binary trigram trie."""
    data = model.read_bytes()
    offset = len("Trie Language Model") + 1
    n_words, _, n_trigrams = struct.unpack_from("<3I", data, offset)
    offset += 16
    quantised = np.frombuffer(data, "<f4", 3 * 65536, offset)
    offset += quantised.nbytes
    unigrams = np.frombuffer(data, [("p", "<f4"), ("backoff", "<f4"), ("next", "<u4")], n_words + 1, offset)
    packed = np.frombuffer(data, "u1", offset=offset + unigrams.nbytes)
    words = [w.decode() for w in data[data.rindex(b"'bout\0") :].split(b"\0")[:-1]]
    word_bits = n_words.bit_length()
    starts = np.arange(unigrams["next"][-1], dtype=np.int64) * (word_bits + 32 + n_trigrams.bit_length())

    def field(skip: int, width: int) -> np.ndarray:
        at = starts + skip
        window = sum(packed[(at >> 3) + i].astype(np.int64) << (8 * i) for i in range(5))
        return (window >> (at & 7)) & ((1 << width) - 1)

    # The trie is keyed on a pair's second word; probabilities are logs to base 1.0001.
    first = field(0, word_bits)
    second = np.repeat(np.arange(n_words), np.diff(unigrams["next"].astype(np.int64)))
    log_joint = (quantised[field(word_bits + 16, 16)] + unigrams["p"][first]) * math.log10(1.0001)
    plain = [re.fullmatch("[a-z]{2,}", w) is not None for w in words]
    rows = sorted(
        (words[a], words[b], max(1, int(float(f"{10 ** (p + 9):.2g}"))))
        for a, b, p in zip(first.tolist(), second.tolist(), log_joint.tolist(), strict=True)
        if plain[a] and plain[b]
    )
    yield "first\tsecond\tcount"
    for a, b, count in rows:
        yield f"{a}\t{b}\t{count}"


def write(path: Path, lines: Iterable[str]) -> None:
    data = "".join(f"{line}\n" for line in lines).encode()
    if path.suffix == ".gz":
        data = gzip.compress(data, mtime=0)
    elif path.suffix == ".xz":
        data = lzma.compress(data)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)


def main(packages: Path, checkout: Path) -> None:
    out, lists = checkout / "data/raw", checkout / "src/puzzlemill/lexicon/lists"
    share = packages / "usr/share"
    write(out / "en/scowl.tsv.gz", scowl_rows(share / "dict/scowl"))
    write(out / "en/bigrams.tsv.xz", sphinx_bigrams(share / "pocketsphinx/model/en-us/en-us.lm.bin"))

    wordnet = WordNet(share / "wordnet")
    phrases = {w for synset in wordnet.synsets.values() for w in synset.lemmas if "_" in w or "-" in w}
    write(out / "en/wordnet_phrases.txt.gz", sorted(w.replace("_", " ") for w in phrases))
    offensive = {w for synset in wordnet.synsets.values() if synset.usages & wordnet.offensive for w in synset.lemmas}
    write(lists / "en/offensive_wordnet.txt.gz", sorted({w.replace("_", " ").lower() for w in offensive}))

    for path in sorted(packages.glob("package/??.json")):
        write(lists / path.stem / "offensive_ldnoobw.txt.gz", json.loads(path.read_text(encoding="utf-8")))
    for suffix in ("dic", "aff"):
        text = (share / f"hunspell/sv_SE.{suffix}").read_text(encoding="utf-8")
        write(out / f"sv/sv_SE.{suffix}.gz", text.splitlines())


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
