"""What the commands, routes and sheets of all the puzzles share: options, output and the types of requests."""
