"""Where the index is, and what its keys are."""

BUILDER = f"{__package__}.build"
INDEX = "anagram/words.pickle"


def letters_of(word: str) -> str:
    """The letters of `word`, sorted."""
    return "".join(sorted(word))
