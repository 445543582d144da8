"""Who sits where at the kiosk, and how people come and go."""
