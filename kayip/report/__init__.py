"""Results as Turkish tables, sentences and figures, and the model as a listing."""
