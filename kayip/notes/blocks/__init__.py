"""What belongs in a block, whether it is stale, and whose it is.

`content` sets kayip's output in the page. The old content is stale only if `sameness`
finds that a reader would see a difference. It may then be replaced only if `ownership`
finds nothing of the teacher's in it. `boxes` finds where a long table must not stand.
An SVG file is one block, which `svg_writer` makes.
"""
