"""The one reader behind every file that a user supplies.

`files` and `decode` give clean text, `rows` splits it into cells, and `layout` and `entries` say what the cells mean.
`entries` uses polars and belongs to the build side; the rest is light enough for a query.
"""
