"""What is seen over the pieces: staged moments, particles, weather and light."""
