//! Far-to-near ordering of translucent objects.
