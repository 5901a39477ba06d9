"""The dice of the published games."""

from collections.abc import Sequence

from puzzlemill.errors import InputError
from puzzlemill.puzzles.grid.board import HOLE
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


def letter_die(alphabet: str, shares: Sequence[int], plain_q: bool, *, has_every_letter: bool = False) -> Die:
    """A die of a few hundred faces, on which each letter is about as common as it is in the words.

    Letters that only loanwords have, such as q and z in Swedish, are too rare to get a face.
    """
    faces, total = ("qu" if letter == "q" and not plain_q else letter for letter in alphabet), sum(shares)
    counts = (1 + 200 * share // total if has_every_letter else round(400 * share / total) for share in shares)
    return [face for face, count in zip(faces, counts, strict=True) for _ in range(count)]
