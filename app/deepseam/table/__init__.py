"""The table: pieces, pointers, physics, text and sound. It knows no game."""
