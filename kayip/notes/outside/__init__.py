"""What lies outside a page's file: the files that it includes, and its figures.

`surroundings` has the steps. A file's `references` are what it says about other files:
its `svg_addresses`, `latex_pictures`, `graphics_path`, `comments` and `includes`.
Pictures are read with the help of `latex_groups` and `latex_macros`.

`included_files` follows the includes. For each file, `figure_search` and `picture_search`
then find the figures, or say that one is missing. All three look by `file_search`.
"""
