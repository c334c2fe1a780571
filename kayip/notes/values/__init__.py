"""A value's name, its sources and its number.

`names` reads the name. `sources` asks each of the page's tables and figures for it, and
each answers with a row of its `sheets`. `numbers` takes the number only if all of them
agree, and `forms` writes it as the teacher did: with a comma, or as a percentage.
If they disagree, `causes` finds the settings in which they differ. If they agree on a new
number, `doubts` may still stop it: for one of the `missing_figures`, or because it is not
among the `typed_numbers` that may be replaced.
"""
