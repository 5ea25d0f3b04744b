"""What ties the rest into a course: demos, the notebook build and the command line."""
