"""The rules of every game: plain Python with no window, clock or global generator."""
