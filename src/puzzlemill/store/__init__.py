"""Artifacts on disk: writing them, publishing a whole build at once, and loading them safely."""
