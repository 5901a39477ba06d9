"""What puzzlemill raises and warns of. Each message is one line, put together from fields that a program can read."""

from typing import Any, Self


class Problem(Exception):
    """The fields of an error or a warning. Code that reacts to one reads its fields, and never its message."""

    def __init__(
        self,
        cause: object = "",
        *details: object,
        file: str | None = None,
        line: int | None = None,
        remedy: str | None = None,
        option: str | None = None,
        form: str = "{place}: {cause}",
    ) -> None:
        self.cause, self.file, self.line, self.remedy = str(cause), file, line, remedy
        self.option = option  # The argument to change, so that a page can name its own control in place of a flag.
        self.form = form  # How the message joins the file and line to the cause.
        place = ", ".join(filter(None, [file, "" if line is None else f"line {line}"]))
        message = form.format(place=place, file=file, cause=cause) if place else self.cause
        if remedy is not None:  # One that begins with a capital is a sentence of its own.
            message += f": {remedy}" if remedy[:1].islower() else f". {remedy}".rstrip()
        super().__init__(message, *details)

    @classmethod
    def about(cls, file: str, cause: str, **fields: Any) -> Self:
        """A problem whose message has the file for its subject, as in "list.txt is empty"."""
        return cls(cause, file=file, form="{file} {cause}", **fields)

    def fields(self) -> dict[str, Any]:
        """The fields that are set, by name."""
        fields = {name: getattr(self, name) for name in ("file", "line", "cause", "remedy", "option")}
        return {name: value for name, value in fields.items() if value is not None}

    def replace(self, **changes: Any) -> Self:
        """A copy with some fields changed."""
        return type(self)(**{**self.fields(), "form": self.form, **changes})


class PuzzlemillError(Problem):
    """Anything that the user can put right."""


class InputError(PuzzlemillError, ValueError):
    """A question, file or setting that cannot be used as given."""


class NotBuiltError(PuzzlemillError):
    """The artifacts that a question needs are missing, damaged or of another format."""


class InputWarning(Problem, UserWarning):
    """A file was read, but some of it was skipped or could be read in two ways."""
