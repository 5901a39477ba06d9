"""Published figures for other people's lists."""

import csv
import pickle
from functools import partial

import networkx as nx
import pytest
from support import reference

from puzzlemill import api
from puzzlemill.lexicon.listed import listed_words
from puzzlemill.lexicon.table import Inputs
from puzzlemill.puzzles.ladder.build import build
from puzzlemill.text.files import read_file
from puzzlemill.text.letters import Letters


def test_knuths_graph(written):
    path = reference("words/sgb-words.txt")
    artifacts = build(Inputs(listed_words(read_file(path), None, Letters()), {"endings": {}}))  # As a lexicon's.
    table = artifacts.tables["ladder/neighbours.parquet"]
    assert artifacts.counts == {"words": 5757, "edges": 14135, "components": 853}
    assert (table["neighbours"].list.len() == 0).sum() == 671
    graph = nx.Graph(dict(table.select("word", "neighbours").rows()))
    assert nx.diameter(graph.subgraph(max(nx.connected_components(graph), key=len)).copy(), usebounds=True) == 29
    assert api.solve_ladder("words", "graph", lexicon=api.open_word_list(path))[:2] == (7, 3)
    commonest = written("\n".join(path.read_text().split()[:2000]))
    assert api.solve_ladder("words", "graph", lexicon=api.open_word_list(commonest)).steps == 20


def test_books_lies_between_rugby_and_roman(tmp_path):
    lexicon = api.open_word_list(reference("words/words_alpha.txt.gz"), frequencies=reference("words/lexipedia_5.txt"))
    api.export_wordle(tmp_path / "dictionary.pickle", lexicon=lexicon)
    dictionary = pickle.loads((tmp_path / "dictionary.pickle").read_bytes())
    assert dictionary["FIRST_WORD"] == "which"
    assert dictionary["books"] == {"b": {0}, "o": {1, 2}, "k": {3}, "s": {4}, "prev": "rugby", "next": "roman"}


def test_four_letter_words(cli, tmp_path):
    words = reference("ladder/four_letter_words.json")
    assert cli("ladder wows rays --words", words, "--output", tmp_path).status == 0
    assert (tmp_path / "result.txt").read_text() == "wows,bows,bobs,gobs,gabs,gays,rays"
    assert cli("ladder thar tour --json --words", words).json["steps"] == 16
    assert cli("ladder wows viva --words", words).status == 1


def test_carrolls_doublets(cli):
    path, words = reference("ladder/carroll.tsv"), reference("words/enable2k.txt")
    expected = [
        (int(row["steps"]), int(row["count"])) for row in csv.DictReader(path.read_text().splitlines(), delimiter="\t")
    ]
    answers = cli("ladder --json --all --batch", path, "--words", words).json_lines
    assert [(answer["steps"], answer["count"]) for answer in answers] == expected
    assert [len(answer["ladders"]) for answer in answers] == [count for _, count in expected]


def test_enable():
    enable = api.open_word_list(reference("words/enable2k.txt"))
    assert api.solve_ladder("winter", "summer", lexicon=enable).steps == 6
    solve = partial(api.solve_ladder, lexicon=enable, moves=["add", "remove"])
    assert solve("whole", "heart").steps == solve("whole", "heart", min_length=3).steps == 6
    assert solve("red", "rose", min_length=3).steps == 5
    assert solve("red", "rose").ladders == (("red", "re", "roe", "rose"),)


def test_many_ladders():
    result = api.solve_ladder(
        "a" * 10, "b" * 10, lexicon=api.open_word_list(reference("ladder/many_ladders.txt")), limit=5
    )
    assert (result.steps, result.total, len(set(result.ladders))) == (15, 7_962_624, 5)


@pytest.mark.parametrize(
    ("start", "end", "length", "count"),
    [("tipping", "goat", 6, 2), ("dog", "house", 7, 187), ("dog", "house", 9, 4889)],
)
def test_chain_reaction(start, end, length, count):
    pairs = api.read_pairs(reference("chain/pairs.csv"))
    assert (len(pairs), api.solve_chain(start, end, length, pairs=pairs, count=True).total) == (7547, count)
