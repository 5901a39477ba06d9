# An example of a rule of your own: `snakemake results/en/game.json` makes the word lists for a game's code.
# The Snakefile includes every rules/*.smk. This rule runs again whenever one of the three tables changes in content.


rule game_words:
    """The answers and guesses of a Wordle, with any clues, and the words for ladders, as JSON."""
    input:
        words="data/processed/tables/{lexicon}/words.parquet",
        wordle="data/processed/tables/{lexicon}/wordle/words.parquet",
        extras="data/processed/tables/{lexicon}/extras.parquet",
    output:
        "results/{lexicon}/game.json",
    params:
        wordle_length=5,
        ladder_length=4,
    run:
        import json
        import polars as pl

        words = pl.read_parquet(input.words).sort("word")
        weights = pl.read_parquet(input.wordle, columns=["word", "weight"])
        guesses = words.filter(length=params.wordle_length)
        likely = guesses.join(weights.filter(pl.col("weight") >= 0.5), on="word", how="semi", maintain_order="left")
        answers = likely.filter(offensive=False, sensitive=False, awkward=False, dull=False)
        clues = (
            pl.read_parquet(input.extras).filter(column="clue").unique("word", keep="first", maintain_order=True)
        )
        rungs = words.filter(pl.col("tier") != "rare", length=params.ladder_length, offensive=False)
        game = {
            "answers": answers["word"].to_list(),
            "guesses": guesses["word"].to_list(),
            "clues": dict(answers.join(clues, on="word", maintain_order="left").select("word", "value").rows()),
            "ladder": rungs["word"].to_list(),
        }
        with open(output[0], "w", encoding="utf-8") as stream:
            json.dump(game, stream, ensure_ascii=False)
