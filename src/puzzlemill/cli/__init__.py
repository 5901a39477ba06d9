"""The command line: finding a command, and the commands that belong to no one puzzle."""
