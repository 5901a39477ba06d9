"""What the Snakefile calls: the configuration, the plan of a build, and the jobs that carry it out."""

from pathlib import Path

# The workflow, for others to include. A wheel has it here, and a checkout at its root.
_PACKAGED = Path(__file__).resolve().with_name("Snakefile")
SNAKEFILE = str(_PACKAGED if _PACKAGED.exists() else _PACKAGED.parents[3] / "Snakefile")
