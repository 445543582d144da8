"""From pygame's events to the declared moves."""
