"""The assistant: how likely each word is, and the guess that is expected to find the answer soonest."""
