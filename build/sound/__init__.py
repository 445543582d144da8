"""The table's sounds, synthesised from ringing modes and filtered noise."""
