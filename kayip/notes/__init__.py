"""`check` and `update`, which keep course notes current. None of it is the lesson.

`check_and_update` has the steps. `course` finds the files, and `pages` reads each one: a
scanner hides its code and comments, `markers` finds the marks in what is left, and
`lookalikes` finds what was passed over. `refresh` makes the page as it should be, from
`blocks` and `values`, and `changes` puts the difference into words. A value asks its
`sources`: the page's blocks, and the `figures` that it shows. A block is replaced only if
`sameness` finds it stale, and `ownership` finds nothing of the teacher's in it.
"""
