"""The pictures, font and sounds of the gallery's themes."""
