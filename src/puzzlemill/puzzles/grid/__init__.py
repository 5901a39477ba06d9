"""Word grids: Boggle, where a word turns freely, and word search, where it runs straight."""
