"""A frame to pixels: on ipycanvas, or in a PNG or GIF file."""
