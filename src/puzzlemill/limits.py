"""The sizes past which input is refused. docs/files.md states each of them."""

MAX_FILE_BYTES = 256 * 1024 * 1024  # After decompression.
MAX_ENTRIES = 10_000_000  # Rows of one file, or forms of one Hunspell dictionary.
MAX_WORD_LENGTH = 64
MAX_ALPHABET = 64
MAX_CHAIN_LENGTH = 30
MAX_LADDER_LINKS = 50_000_000  # Moves from one word to another, in one list.
MAX_STRATEGY_LENGTH = 10  # Letters. A longer word's pattern does not fit two bytes.
MAX_STRATEGY_PATTERNS = 500_000_000  # Answers times guesses.
MAX_THREADS = 256
MAX_BOARD_CELLS = 4_000_000
MAX_TILE_LENGTH = 5
MAX_GRID_ALPHABET = 248
MAX_GRID_PATHS = 5_000_000  # Places found in one word search. Past it, the answer is cut short.
GRID_SECONDS = 20.0  # For one board, unless a timeout is given. Only a board of many blanks comes near it.
MAX_HEXES = 2_000
HIVE_SECONDS = 20.0  # For one hive, unless a timeout is given. Only a bank of very few letters comes near it.
