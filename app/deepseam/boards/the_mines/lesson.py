"""What the lesson says, by the number of moves played."""

NOTES: dict[int, str] = {}
