"""The game's pictures, composed as SVG."""
