"""Where things go on the screen: frames, seats and the camera."""
