"""`check` and `update`, which keep course notes current. None of it is the lesson."""
