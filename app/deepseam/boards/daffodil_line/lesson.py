"""What the lesson says, by the number of its moves that have been played."""

LESSON: dict[int, str] = {}
