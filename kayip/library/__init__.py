"""The public functions: the model behind its checks, and the gradient check."""
