"""The dice of the published games."""

from collections import Counter
from collections.abc import Sequence

from puzzlemill.errors import InputError
from puzzlemill.lexicon.opening import Lexicon
from puzzlemill.puzzles.grid.board import HOLE
from puzzlemill.puzzles.grid.index import BUILDER, TRIE_INDEX, GridIndex
from puzzlemill.text.letters import graphemes
from puzzlemill.text.wording import listed

Die = Sequence[str]  # Its faces, which are equally likely.

_FACES = {"0": HOLE, "1": "qu", "2": "in", "3": "th", "4": "er", "5": "he", "6": "an"}
SETS = {
    "classic": (
        "aaciot abilty abjmo1 acdemp acelrs adenvz ahmors biforx denosw dknotu eefhiy egkluy egintv ehinps elpstu "
        "gilruw"
    ),
    "new": (
        "aaeegn abbjoo achops affkps aoottw cimotu deilrx delrvy distty eeghnw eeinsu ehrtvw eiosst elrtty himnu1 "
        "hlnnrz"
    ),
    "big_original": (
        "aaafrs aaeeee aafirs adennn aeeeem aeegmu aegmnn afirsy bjk1xz ccenst ceiilt ceipst ddhnot dhhlor dhhlor "
        "dhlnor eiiitt ceilpt emottt ensssu fiprsy gorrvw iprrry nootuw ooottu"
    ),
    "big_deluxe": (
        "aaafrs aaeeee aafirs adennn aeeeem aeegmu aegmnn afirsy bjk1xz ccnstw ceiilt ceipst ddlnor dhhlor dhhnot "
        "dhlnor eiiitt ceilpt emottt ensssu fiprsy gorrvw hiprry nootuw ooottu"
    ),
    "big_2012": (
        "aaafrs aaeeee aafirs adennn aeeeem aeegmu aegmnn afirsy bbjkxz ccenst eiilst ceipst ddhnot dhhlor dhhnow "
        "dhlnor eiiitt eilpst emottt ensssu 123456 gorrvw iprsyy nootuw ooottu"
    ),
    "super_big": (
        "aaafrs aaeeee aaeeoo aafirs abdeio adennn aeeeem aeegmu aegmnn aeilmn aeinou afirsy 123456 bbjkxz ccenst "
        "cddlnn ceiitt ceipst cfgnuy ddhnot dhhlor dhhnow dhlnor ehilrs eiilst eilpst eio000 emttto ensssu gorrvw "
        "hirstv hoprst iprsyy jk1wxz nootuw ooottu"
    ),
}


def dice_set(name: str) -> list[Die]:
    """The dice of a set, which fill a square."""
    if name not in SETS:
        raise InputError(f'"{name}" is not a set of dice', remedy=f"Choose from {listed(list(SETS), 'or')}")
    return [[_FACES.get(face, face) for face in die] for die in SETS[name].split()]


def lexicon_die(source: Lexicon, plain_q: bool, *, has_every_letter: bool = False) -> Die:
    """A die of a few hundred faces, on which each letter is about as common as it is in the words.

    Letters that only loanwords have, such as q and z in Swedish, are too rare to get a face.
    """
    index = source.index(BUILDER, TRIE_INDEX, GridIndex)
    shares = dict(zip(index.alphabet, index.shares, strict=True))
    if not index.alphabet.isalpha():  # A vowel sign, as in Hindi, shares a cell with its letter.
        words = source.words()
        shares = Counter(tile for word in range(min(words.size, 2000)) for tile in graphemes(words.word(word)))
    total = sum(shares.values())
    return [
        "qu" if tile == "q" and not plain_q else tile
        for tile, share in shares.items()
        for _ in range(1 + 200 * share // total if has_every_letter else round(400 * share / total))
    ] or list(shares)


def filler_die(source: Lexicon, hidden: Sequence[str]) -> Die:
    """The die that fills a word search. A tile that only the `hidden` words had would give them away."""
    usual = lexicon_die(source, plain_q=True)
    known = set(usual)
    foreign = [tile for tile in hidden if tile not in known]
    if 2 * len(foreign) > len(hidden):  # The list is in another script.
        return hidden
    return [*usual, *(tile for tile, count in Counter(foreign).items() for _ in range(1 + 400 * count // len(hidden)))]
