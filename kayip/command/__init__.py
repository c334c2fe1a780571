"""The command: options, files, processes and notes."""
