"""What the kiosk shows while nobody plays."""

from deepseam.kiosk.demo.demo import Demo

__all__ = ["Demo"]
