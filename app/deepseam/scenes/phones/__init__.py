"""Phones, as the big screen has them. Nothing here is imported until they are asked for."""
