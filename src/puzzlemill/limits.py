"""The sizes past which any input is refused. Each puzzle keeps its own limits, and docs/files.md states them all."""

MAX_FILE_BYTES = 256 * 1024 * 1024  # After decompression.
MAX_ENTRIES = 10_000_000  # Rows of one file, or forms of one Hunspell dictionary.
MAX_LIST_BYTES, MAX_LIST_LINES = 48 * 1024 * 1024, 4_000_000  # For a list that a query indexes, as with --words.
MAX_NESTING = 32  # Lists and objects within one another, in JSON, JavaScript and config.yaml.
MAX_WORD_LENGTH = 64
MAX_ALPHABET = 64
MAX_THREADS = 256
