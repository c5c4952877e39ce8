//! What carries packets.

use std::hash::Hash;

/// Carries packets, and may lose, repeat and reorder them. It never blocks.
///
/// [`Udp`](crate::Udp) is one. A browser's is on WebRTC, in `frontend_web/online`.
pub trait Transport {
    /// Where a packet comes from or goes to.
    type Address: Copy + Eq + Hash;

    /// Sends a packet, or drops it.
    fn send(&mut self, to: Self::Address, packet: &[u8]);

    /// Writes the next packet that has come into `buffer`, cut to fit, and returns its length and its sender.
    fn receive(&mut self, buffer: &mut [u8]) -> Option<(usize, Self::Address)>;

    /// Where a guest may find its host.
    fn hosts(&mut self) -> Vec<Self::Address>;

    /// Why it has stopped working, if it has.
    fn failure(&mut self) -> Option<String> {
        None
    }
}
