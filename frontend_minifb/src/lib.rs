//! The window frontend: window events in, a framebuffer out.
