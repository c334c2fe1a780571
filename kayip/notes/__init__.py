"""`check` and `update`, which keep course notes current. None of it is the lesson.

`check_and_update` has the steps. `reading/` makes a page of each file of the `course`,
and the `renderer` trains what the pages ask for. `refresh` then makes each page as it
should be, by `blocks/` and `values/`, and `changes` puts the difference into words.
Those two folders import `reading/`, and not each other: `staleness` tells a value whether
its source has changed. `overwriting` guards `-o`.
"""
