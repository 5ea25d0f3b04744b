"""What the Player offers beyond playing: inspecting, poking, charts and sliders."""
