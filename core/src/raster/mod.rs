//! A software rasteriser.
