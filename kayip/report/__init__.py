"""Results as Turkish tables, sentences and figures, and excerpts of the model.

A `request` names `sections`. Each makes a `table` or a figure (`drawing`) of its results,
and `document` writes those in one of the `formats`.
"""
