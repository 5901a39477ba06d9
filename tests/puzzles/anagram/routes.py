"""The route for anagrams."""

from puzzlemill.puzzles.anagram.api import Anagrams, solve_anagram

from puzzlemill.front.routes import Question, Shelf, reply_like, route
from puzzlemill.text.objects import Json


@route("anagram", solve_anagram, reply_like(Anagrams), {"letters": "dloc"})
def anagram(question: Question, shelf: Shelf) -> Json:
    """The words that some letters spell."""
    return solve_anagram(**question.arguments(shelf))._asdict()
