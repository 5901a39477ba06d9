"""Sources in, clean and ranked words out. `index`, `kernel` and `solve` are its query side."""
