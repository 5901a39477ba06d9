"""A word-puzzle toolkit. The public interface is `puzzlemill.api` and `puzzlemill.web`; all else is internal."""

__version__ = "0.1.0"
