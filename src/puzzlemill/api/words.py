"""Looking words up."""

from puzzlemill.front.arguments import check_limit, check_tier
from puzzlemill.lexicon.index import BUILDER, REJECTED_INDEX, Rejections
from puzzlemill.lexicon.meanings import meaning_of
from puzzlemill.lexicon.opening import Lexicon, opened
from puzzlemill.lexicon.solve import WordInfo, WordMatches, matches, word_info


def lookup_word(word: str, *, lexicon: str | Lexicon = "en") -> WordInfo:
    """What the lexicon knows of `word`, or why it was rejected. A word that no source has is an InputError."""
    source = opened(lexicon)
    word = source.spell(word)
    if (found := source.words().find(word)) >= 0:
        stem, definition, _ = meaning_of(source, word)
        info = word_info(source.words(), found)
        return info._replace(word=source.show(word), stem=stem and source.show(stem), definition=definition)
    if rejections := source.index(BUILDER, REJECTED_INDEX, Rejections).of(word):
        return WordInfo(source.show(word), None, None, None, False, rejections)
    raise source.lacks(source.word(word))


def match_words(
    pattern: str,
    *,
    letters: str | None = None,
    lexicon: str | Lexicon = "en",
    tier: str = "rare",
    limit: int | None = None,
) -> WordMatches:
    """The words like `pattern`, familiar first, whose open places `letters` can fill, using each at most once."""
    check_tier(tier)
    check_limit(limit)
    source = opened(lexicon)
    words = source.words()
    found = matches(words, source.spell(pattern), None if letters is None else source.spell(letters))
    found = [word for word in found if word < words.tier_ends[tier]]
    listed = (word_info(words, word) for word in found[:limit])
    return WordMatches(len(found), tuple(info._replace(word=source.show(info.word)) for info in listed))
