"""How things look: the canvas, and the looks that paint themselves on it."""
