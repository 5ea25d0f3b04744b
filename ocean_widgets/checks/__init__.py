"""The rules of each exercise, its hints and the report."""
