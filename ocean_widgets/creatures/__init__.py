"""The provided classes. Students read these files, so they stay short and plain."""
