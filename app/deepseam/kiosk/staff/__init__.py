"""The staff screen and its tabs."""

from deepseam.kiosk.staff.staff import Staff

__all__ = ["Staff"]
