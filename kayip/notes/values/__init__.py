"""A value's name, its sources and its number.

`names` reads the name. `sources` asks each of the page's tables and figures for it, and
each answers with a row of its `sheets`. `numbers` takes the number only if all of them
agree, and `forms` writes it as the teacher did: with a comma, or as a percentage.
If they disagree, `causes` finds the settings in which they differ. If a figure was not
found, `missing_figures` has the advice.
"""
