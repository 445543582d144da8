"""The screens round a game."""
