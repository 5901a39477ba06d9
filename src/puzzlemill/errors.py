"""What puzzlemill raises. Every message is one line that names the cause and, where there is one, the remedy."""


class PuzzlemillError(Exception):
    """Anything that the user can put right."""


class InputError(PuzzlemillError, ValueError):
    """A question, file or setting that cannot be used as given."""


class NotBuiltError(PuzzlemillError):
    """The artifacts that a question needs are missing, damaged or of another format."""


class InputWarning(UserWarning):
    """A file was read, but some of it was skipped or could be read in two ways."""
