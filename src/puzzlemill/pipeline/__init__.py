"""What the Snakefile calls: the configuration, the plan of a build, and the steps that carry it out."""

from typing import Any

Recipe = dict[str, Any]  # All that a job needs, so that it never reads config.yaml, which may change meanwhile.
