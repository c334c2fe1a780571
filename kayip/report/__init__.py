"""Results as Turkish tables, sentences and figures, and excerpts of the model."""
