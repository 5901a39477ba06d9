"""The time that a search is given."""

from time import monotonic


class Deadline:
    """The moment `seconds` from now; never, for None."""

    def __init__(self, seconds: float | None) -> None:
        self._moment = float("inf") if seconds is None else monotonic() + seconds

    def at_most(self, seconds: float) -> "Deadline":
        """This deadline, or one `seconds` from now if that is sooner."""
        return Deadline(min(self._moment - monotonic(), seconds))

    def is_set(self) -> bool:
        """Whether time will ever be up."""
        return self._moment < float("inf")

    def has_passed(self) -> bool:
        """Whether time is up."""
        return monotonic() > self._moment
