"""What is kept in the player's folder or shipped beside the games: saves, settings, deals and scores."""
