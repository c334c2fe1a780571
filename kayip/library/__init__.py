"""The checks on what a caller gives kayip. The model itself checks only its shapes.

checked_model   `train`, `predict` and the others, as `import kayip` gives them
inputs          whether a network, rows and labels fit each other
ranges          what a setting or an argument may be
guards          whether each call of someone's own loss gives a finite number
gradient_check  whether a loss's gradient is its value's slope
upside_down     whether a loss rewards wrong answers
exceptions      what is raised when a loss or the training fails
"""
