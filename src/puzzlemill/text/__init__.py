"""The one reader behind every file that a user supplies.

`files` and `decode` give clean text, `rows` splits it into cells, and `entries` and `pairs` say what the cells mean.
`entries` and `numbers` use polars and belong to the build side; the rest is light enough for a query.
"""
