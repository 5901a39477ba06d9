"""Chain Reaction: from one word to another, where each word forms a phrase with the next."""
