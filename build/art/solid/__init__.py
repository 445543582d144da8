"""Modelled pieces: shapes are painted, joined into a sculpt, lit in the studio and baked to sprites.

A folder of build/art/ declares its sculpts in `models.py`, with a function `models()`. In a sculpt x runs to the
right, y away from the player and z up; the table is at z = 0, and a figure is about 2 units tall.
"""
