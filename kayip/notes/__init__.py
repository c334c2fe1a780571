"""`check` and `update`, which keep course notes current. None of it is the lesson.

`check_and_update` has the steps. `reading/` makes a page of each file of the `course`,
and `outside/` finds the files and figures that a page names. The `renderer` trains what
they all ask for. `refresh` then makes each page as it should be, by `blocks/` and
`values/`, and `changes` puts the difference into words. `overwriting` guards `-o`.

`reading/` imports no other folder here. `blocks/` and `values/` do not import each other:
`staleness` tells a value whether its source has changed.
"""
