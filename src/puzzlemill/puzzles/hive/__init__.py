"""Bikupan, the beehive: each word goes round a hex, and neighbours share two letters."""
