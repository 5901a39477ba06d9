"""Scoring many small boards, without listing their words."""
