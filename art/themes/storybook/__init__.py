"""A fairy tale in parchment and ink. All but the backdrop is shown at half its size."""
