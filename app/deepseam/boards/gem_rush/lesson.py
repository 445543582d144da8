"""What the lesson says."""

LESSON: dict[int, str] = {}
