"""The built-in images, drawn in code."""
