"""The game's effects and music, synthesised."""
