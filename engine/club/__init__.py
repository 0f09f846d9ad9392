"""What finished games add up to: leaderboards, ratings and statistics."""
