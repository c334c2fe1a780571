"""The command: options, files, processes and progress, and a student's file."""
