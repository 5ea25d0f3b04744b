"""The worked answer to each exercise."""
