"""The pictures, level and sounds of examples/platformer."""
