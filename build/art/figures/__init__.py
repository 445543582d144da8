"""The seven characters, modelled in the costume of each game."""
