"""Writes that a reader sees whole or not at all, and the lock that keeps writers apart."""

import fcntl
import os
import re
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from puzzlemill.errors import InputError
from puzzlemill.store.folder import Pin

TEMPORARY = r"\..+\.[0-9a-f]{12}\.tmp"  # What `temporary_name` gives.


def in_the_way(path: str) -> InputError:
    """The error for somebody else's file or folder at a place where puzzlemill would write."""
    return InputError.about(path, "is in the way, and puzzlemill did not write it", remedy="move it elsewhere")


def temporary_name(path: str) -> str:
    """A hidden name beside `path` that no other process uses, not even one orphaned by a killed run."""
    folder, name = os.path.split(path)
    return os.path.join(folder, f".{name}.{os.urandom(6).hex()}.tmp")


@contextmanager
def replacing(path: str) -> Iterator[str]:
    """A name at which to make a file or link, which then takes the place of `path` by one rename."""
    os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
    temporary = temporary_name(path)
    try:
        yield temporary
        os.replace(temporary, path)
    finally:
        with suppress(FileNotFoundError):
            os.remove(temporary)


def write_file(path: str, data: bytes) -> None:
    """Gives `path` the content `data`. A link still leads to it and its permissions stay."""
    if os.path.exists(path) and not os.path.isfile(path):  # A pipe or device is written to, never replaced.
        with open(path, "wb") as stream:
            stream.write(data)
        return
    path = os.path.realpath(path)
    with replacing(path) as temporary:
        with open(temporary, "wb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        if os.path.exists(path):
            shutil.copymode(path, temporary)


def save_file(path: str, data: bytes) -> None:
    """Writes a file of the user's. The system's reasons for not writing it are put into plain words."""
    check_writable(path)
    with explained(path):
        write_file(path, data)


def check_writable(path: str) -> None:
    """Refuses a file that is marked read-only. A rename would replace it all the same, and so would root."""
    if os.path.isfile(path) and not (os.access(path, os.W_OK) and os.stat(path).st_mode & 0o222):
        raise InputError.about(path, "cannot be written: it is read-only")


def leftovers(folder: str) -> list[str]:
    """The temporary files that killed writers left anywhere within `folder`."""
    found = (os.path.join(inner, name) for inner, _, names in os.walk(folder) for name in names)
    return sorted(path for path in found if re.fullmatch(TEMPORARY, os.path.basename(path)))


def remove_leftovers(path: str) -> None:
    """Removes the temporary files that killed writers of `path` left. The caller holds the lock of its folder."""
    folder, name = os.path.split(os.path.realpath(path))
    for entry in os.listdir(folder):
        if re.fullmatch(rf"\.{re.escape(name)}\.[0-9a-f]{{12}}\.tmp", entry):
            with suppress(OSError):
                os.remove(os.path.join(folder, entry))


@contextmanager
def explained(path: str) -> Iterator[None]:
    """Turns a failure to write `path` into one line."""
    try:
        yield
    except OSError as error:
        cause = "a file stands where its folder should" if isinstance(error, FileExistsError) else error.strerror
        raise InputError.about(path, f"cannot be written: {cause}") from None


@contextmanager
def staging(path: str) -> Iterator[str]:
    """An empty folder to fill, which then becomes `path`. If another process got there first, its folder stands.

    That is safe because every such path holds a digest of all that decides its content.
    """
    temporary = temporary_name(path)
    os.makedirs(temporary)
    pin = Pin(temporary)
    try:
        yield temporary
        if not pin.is_in_place():  # Another machine, which cannot see the pin, took it for a killed run's.
            raise InputError.about(path, "was pruned while it was being written", remedy="build again")
        try:
            os.rename(temporary, path)
        except OSError:
            if not os.path.isdir(path):
                raise
    finally:
        shutil.rmtree(temporary, ignore_errors=True)


def remove_unless_pinned(folder: str) -> bool:
    """Removes `folder`, which nobody ever sees half gone. False if it is in use."""
    try:
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            os.rename(folder, doomed := temporary_name(os.path.join(os.path.dirname(folder), "pruned")))
        finally:
            os.close(descriptor)
    except OSError:
        return False
    shutil.rmtree(doomed, ignore_errors=True)
    return True


def lock_folder(folder: str, on_wait: Callable[[], object] = lambda: None) -> int:
    """Waits for sole use of `folder`. It lasts until the descriptor returned is closed or the process ends."""
    os.makedirs(folder, exist_ok=True)
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        on_wait()
        fcntl.flock(descriptor, fcntl.LOCK_EX)
    return descriptor


@contextmanager
def locked_folder(folder: str) -> Iterator[None]:
    """Sole use of `folder`, for the length of a block."""
    descriptor = lock_folder(folder)
    try:
        yield
    finally:
        os.close(descriptor)
