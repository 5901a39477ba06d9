"""Fits the chain's strengths to the model-labelled chains in scripts/chains/, and writes chain/weights.json.

usage: fit_chain.py [--keep-strengths]

Run it in a checkout whose default build is made, with the `scoring` extra installed. With --keep-strengths it fits only
the slots' percentages, which changes no pool of new puzzles. A whole fit changes which pairs are strong, so the lists
of non-phrases and sensitive pairs then need another reading. held_out.txt is for choosing between designs.

A chain weighs ten to the power of its pairs' strengths. Then a hidden word's probability, given its two neighbours,
needs only the words that link those two, and the fit makes the true word likely among them.
"""

import json
import math
import sys
from itertools import pairwise
from pathlib import Path

import polars as pl
import torch
import yaml

from puzzlemill.deadline import Deadline
from puzzlemill.lexicon.build import TABLES
from puzzlemill.lexicon.table import Inputs, Words
from puzzlemill.puzzles.chain.build import chain_index
from puzzlemill.puzzles.chain.evidence import Evidence, gather, numbered
from puzzlemill.puzzles.chain.index import WEAK, ChainIndex, Hint, Pairs
from puzzlemill.puzzles.chain.kernel import Walk
from puzzlemill.puzzles.chain.slots import SLOT_WORDS, first_chains, shares, warning_signs
from puzzlemill.puzzles.chain.solve import ChainSearch
from puzzlemill.puzzles.chain.sources import PAIR
from puzzlemill.puzzles.chain.strength import WEIGHTS, Network, kept_pairs, pair_features, word_features
from puzzlemill.text.files import read_file
from puzzlemill.text.letters import Letters

Chains = list[list[str]]

OUTPUT = "src/puzzlemill/puzzles/chain/weights.json"
UNITS, STEPS, DECAY = 12, 200, 5e-4
GROUPS = 2  # A hidden word competes with those whose first letter is in its group. That is as valid, and far quicker.
SAMPLE = 20_000  # Pairs taken at random, to tell true links from.
WEAK_SHARE = 0.05  # Of the true links, how many are to be weak.


def read_chains(name: str) -> Chains:
    lines = Path(f"scripts/chains/{name}.txt").read_text().splitlines()
    return [line.split() for line in lines if not line.startswith("#")]


def english(*roles: str) -> Evidence:
    """The evidence that the default English has from the sources of these `roles` alone."""
    lexicon = yaml.safe_load(Path("config.yaml").read_text())["lexicons"]["en"]
    settings = lexicon["puzzles"]["chain"]
    words = Words(*(pl.read_parquet(f"data/processed/current/en/{name}") for name in TABLES))
    # The project's own phrases are model-labelled, as the chains are, so the fit would learn to trust them too much.
    settings["phrases"] = "data/raw/en/wordnet_phrases.txt.gz"
    files = {role: [read_file(settings[role])] for role in ("phrases", "function_words", *roles)}
    return gather(Inputs(words, settings, files, Letters("en", lexicon["alphabet"])))


def candidates(evidence: Evidence, chains: Chains) -> pl.DataFrame:
    """For each hidden word that the pairs can supply, the rows of the two pairs of every word that could be there."""
    pairs = evidence.pairs.select(PAIR).with_row_index("row")
    triples = pl.DataFrame([chain[at : at + 3] for chain in chains for at in range(len(chain) - 2)], orient="row")
    ids = pl.all().cast(pl.Enum(evidence.words["word"]), strict=False).to_physical().cast(pl.UInt32)
    triples = triples.select(ids).drop_nulls()
    triples.columns = ["parent", "truth", "after"]
    letter = pl.col("word").str.head(1).rank("dense")
    guessed, true = evidence.of("child", letter), evidence.of("truth", letter)
    found = triples.with_row_index("case").join(pairs, on="parent").filter(guessed % GROUPS == true % GROUPS)
    found = found.join(pairs.select(child="parent", after="child", onward="row"), on=["child", "after"])
    found = found.with_columns(is_true=pl.col("child") == pl.col("truth"), fits=guessed == true)
    return (
        found.filter(pl.col("is_true").any().over("case")).with_columns(pl.col("case").rank("dense") - 1).sort(pl.all())
    )


def link_rows(evidence: Evidence, chains: Chains) -> pl.Series:
    """The rows of the links of `chains`, where they are among the pairs."""
    links = pl.DataFrame([pair for chain in chains for pair in pairwise(chain)], PAIR, orient="row")
    return numbered(links, evidence.words).join(evidence.pairs.with_row_index("row"), on=PAIR)["row"].sort()


def feature_table(evidence: Evidence, rows: pl.Series) -> pl.DataFrame:
    """The features of the pairs in `rows`, each named for its part: pair, parent or child."""
    pairs, words = evidence.pairs[rows], word_features(evidence)
    parts = {"pair": pairs.select(**pair_features(evidence)), **{end: words[pairs[end]] for end in PAIR}}
    named = [table.select(pl.all().name.prefix(f"{part} ")) for part, table in parts.items()]
    return pl.concat(named, how="horizontal").cast(pl.Float32)


def tensor(series: pl.Series) -> torch.Tensor:
    return torch.tensor(series.to_numpy() if series.dtype == pl.Boolean else series.cast(pl.Int64).to_numpy())


def minimise(parameters: list[torch.Tensor], loss, steps: int) -> None:
    optimiser = torch.optim.LBFGS(parameters, max_iter=steps, history_size=20, line_search_fn="strong_wolfe")

    def evaluate() -> torch.Tensor:
        optimiser.zero_grad()
        (value := loss()).backward()
        return value

    optimiser.step(evaluate)


def fit_network(evidence: Evidence, chains: Chains) -> Network:
    """The network under which the hidden words of `chains` are likeliest."""
    cases, links = candidates(evidence, chains), link_rows(evidence, chains)
    others = pl.int_range(evidence.pairs.height, dtype=pl.UInt32, eager=True).sample(SAMPLE, seed=0)
    rows = pl.concat([cases["row"], cases["onward"], links, others]).unique().sort()
    first, second, links, others = (
        tensor(rows.search_sorted(each)) for each in (*cases["row", "onward"], links, others)
    )
    case, is_true, fits = map(tensor, cases["case", "is_true", "fits"])
    table = feature_table(evidence, rows)
    features = torch.tensor(table.to_numpy(order="c"))
    mean, spread = features.mean(0), features.std(0).clamp(min=0.3)
    features = (features - mean) / spread
    torch.manual_seed(0)
    hidden, output = torch.nn.Linear(table.width, UNITS), torch.nn.Linear(UNITS, 1, bias=False)
    scale, offset = torch.ones((), requires_grad=True), torch.zeros((), requires_grad=True)

    def scores() -> torch.Tensor:
        return output(hidden(features).relu())[:, 0]

    def loss() -> torch.Tensor:
        score = scores()
        both = (score[first] + score[second]).double()
        against_truth = (both - both[is_true][case]).clamp(max=50).exp()
        nothing = torch.zeros(int(case[-1]) + 1, dtype=torch.float64)
        surprise = sum(nothing.index_add(0, case, against_truth * among).log().mean() for among in (1, fits)) / 2
        # Raising all of a word's pairs as a parent, and lowering them as a child, changes no chain's probability. This
        # term settles that freedom so that a strength on its own says whether the pair is a phrase.
        odds = scale * score + offset
        confusion = (
            torch.nn.functional.softplus(-odds[links]).mean() + torch.nn.functional.softplus(odds[others]).mean()
        )
        return surprise + confusion + DECAY * (hidden.weight.square().sum() + output.weight.square().sum())

    minimise([*hidden.parameters(), *output.parameters(), scale, offset], loss, STEPS)
    with torch.no_grad():
        weights, tens = hidden.weight / spread, output.weight[0] / math.log(10)
        units = []
        for row, bias, weight in zip(weights.tolist(), hidden.bias - weights @ mean, tens, strict=True):
            unit = {
                "weight": round(float(weight), 4),
                "bias": round(float(bias), 4),
                "pair": {},
                "parent": {},
                "child": {},
            }
            for (part, name), value in zip(map(str.split, table.columns), row, strict=True):
                unit[part][name] = round(value, 4)
            units.append(unit)
        return {
            "bias": round(WEAK / 100 - float(scores()[links].quantile(WEAK_SHARE)) / math.log(10), 4),
            "units": units,
        }


def solver(evidence: Evidence, network: Network) -> Pairs:
    pairs = kept_pairs(evidence, {evidence.kind: network})
    return Pairs(ChainIndex(chain_index(evidence, pairs)[0]), ())


def answers(pairs: Pairs, chains: Chains, letters: int):
    """Each of `chains` with the solver's answer, given so many `letters` of each hidden word."""
    for chain in chains:
        yield (
            chain,
            ChainSearch(
                pairs, chain[0], chain[-1], [Hint(word[:letters]) for word in chain[1:-1]], Deadline(None)
            ).solve(5, False),
        )


def report(pairs: Pairs, chains: Chains) -> str:
    found = [(tuple(chain), [best.words for best in answer.chains]) for chain, answer in answers(pairs, chains, 1)]
    first, five = (sum(chain in best[:most] for chain, best in found) / len(chains) for most in (1, 5))
    links = [(pairs.find(parent), pairs.find(child)) for chain in chains for parent, child in pairwise(chain)]
    known = sum(min(link) >= 0 and pairs.graph.strength(*link) >= 0 for link in links) / len(links)
    return f"first {first:.1%}, in the best five {five:.1%}, links known {known:.1%}"


def fit_percentages(pairs: Pairs, chains: Chains) -> tuple[list[float], float]:
    """The weights of `warning_signs`, and the power of the shares, that best foretell which words are right."""
    rights, parts, signs = [], [], []
    for chain, walk in walks(pairs, chains):
        some = first_chains(walk)
        signs += warning_signs([pairs.graph.strength(*link) for link in pairwise(some[0][0])])
        for truth, slot in zip(chain[1:], shares(walk, len(chain) - 2, some), strict=False):
            padding = [0] * (SLOT_WORDS - len(slot))
            rights.append([pairs.word(word) == truth for _, word in slot] + padding)
            parts.append([share for share, _ in slot] + padding + [1 - sum(share for share, _ in slot)])
    rights, parts, signs = (torch.tensor(rows, dtype=torch.float64) for rows in (rights, parts, signs))
    weights = torch.zeros(signs.shape[1], dtype=torch.float64, requires_grad=True)
    power = torch.ones((), dtype=torch.float64, requires_grad=True)

    def loss() -> torch.Tensor:
        tempered = (power * parts.clamp(min=1e-30).log()).softmax(1)[:, :SLOT_WORDS]
        probability = tempered * (signs @ weights).sigmoid()[:, None]
        surprise = torch.nn.functional.binary_cross_entropy(probability, rights) * SLOT_WORDS
        return surprise + 1e-4 * weights.square().sum()

    minimise([weights, power], loss, STEPS)
    return [round(weight, 4) for weight in weights.tolist()], round(power.item(), 4)


def walks(pairs: Pairs, chains: Chains):
    """Each of `chains` that has any solution given its first letters, with the walk over those solutions."""
    for chain in chains:
        start, end = pairs.find(chain[0]), pairs.find(chain[-1])
        if min(start, end) >= 0:
            walk = Walk(pairs.graph, start, end, [pairs.fitting(Hint(word[0])) for word in chain[1:-1]], bool)
            if walk.next():
                yield chain, walk


def main(keep_strengths: bool) -> None:
    torch.set_num_threads(1)
    fitting, held_out = read_chains("fitting"), read_chains("held_out")
    networks, trust, power = {}, {}, {}
    for roles in (["bigrams", "model_pairs"], ["bigrams"]):
        evidence = english(*roles)
        networks[evidence.kind] = (
            WEIGHTS["networks"][evidence.kind] if keep_strengths else fit_network(evidence, fitting)
        )
        pairs = solver(evidence, networks[evidence.kind])
        trust[evidence.kind], power[evidence.kind] = fit_percentages(pairs, fitting)
        print(f"{evidence.kind}, on the held-out chains: {report(pairs, held_out)}", flush=True)
    Path(OUTPUT).write_text(json.dumps({"networks": networks, "trust": trust, "power": power}, indent=1) + "\n")


if __name__ == "__main__":
    main(bool(sys.argv[1:])) if sys.argv[1:] in ([], ["--keep-strengths"]) else sys.exit(__doc__)
