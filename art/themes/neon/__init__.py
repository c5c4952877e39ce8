"""A synthwave racer. All but the backdrop is shown at half its size."""
