"""Seats played from phones. Nothing here is imported until phones are asked for."""
