"""Bodies in pymunk: simulated throws, and the live heaps of loose pieces."""
