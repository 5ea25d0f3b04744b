"""The Player: one clock, one set of controls and panels, for grids and scenes."""
