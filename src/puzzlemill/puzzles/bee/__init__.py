"""The letter wheel: words from a few letters, which all use the one in the centre."""
