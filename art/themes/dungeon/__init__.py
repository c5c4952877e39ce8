"""A torch-lit pixel-art RPG. Every picture is shown at three times its size."""
