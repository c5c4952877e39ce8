//! Eases, paths, tweens and playing timelines.
