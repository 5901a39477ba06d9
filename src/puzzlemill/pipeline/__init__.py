"""What the Snakefile calls: the configuration, the plan of a build, and the steps that carry it out."""
