"""Pieces under way: animation, cues and physics."""
