"""Where in a workspace the pipeline keeps what it makes. docs/architecture.md describes each place."""

from puzzlemill.store.workspace import PROCESSED

STEPS = f"{PROCESSED}/steps"
BUILDS = f"{PROCESSED}/builds"
CHANGES = f"{PROCESSED}/changes"
TABLES = f"{PROCESSED}/tables"
REPORT = f"{PROCESSED}/.puzzlemill-report"  # The output of publishing. Snakemake empties it, so it must be ours alone.
PAGES = f"{PROCESSED}/report"  # Copies of the report's pages, for people to open.
RANKING = f"{PROCESSED}/ranking"
RECIPES = f"{PROCESSED}/recipes"
LOGS = f"{PROCESSED}/logs"
FAILURES = f"{LOGS}/failures"
STAMPS = f"{PROCESSED}/collections"  # For each collection, a digest of all that its pages were made from.
COLLECTIONS = "data/collections"
