"""Strategy trees for equally likely answers: the search for the best, their files, and checking one."""
