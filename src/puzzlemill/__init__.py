"""A word-puzzle toolkit. The public interface is `puzzlemill.api` and `puzzlemill.web`; every other module is internal."""

__version__ = "0.1.0"
