"""What every kind of new puzzle has in common. `contract.Kind` is all that the rest of the program knows of one."""
