"""Makers of the art: one package for each folder of sprites/."""
