"""Anagrams: the smallest whole puzzle. A test adds it to a copy of the package."""
