"""What a scene hands to the table: pieces, moves and cues."""
