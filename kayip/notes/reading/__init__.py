"""A page as it stands. Nothing here trains a network or changes a file.

`pages` has the steps for one file. A scanner, `scan_markdown` or `scan_latex`, blots out
its code and comments, so that no position moves. In what is left, `markers` finds the
`marks` with their `arguments`, `captions` and `percent_signs`. Last, `lookalikes` names
what the scanner passed over. `aligned_tables` tells on which lines a value must keep its
length.
"""
