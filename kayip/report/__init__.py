"""Results as Turkish tables, sentences and figures, and those in each format."""
