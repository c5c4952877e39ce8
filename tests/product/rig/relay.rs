//! A bad network on loopback, between one guest and its host.

use std::net::{SocketAddr, UdpSocket};
use std::sync::Arc;
use std::time::{Duration, Instant};

use anglerfish::math::Rng;

/// An address on loopback that nothing listens at.
pub(crate) fn free_address() -> SocketAddr {
    UdpSocket::bind("127.0.0.1:0").unwrap().local_addr().unwrap()
}

/// Each packet takes 75 ms, give or take 25, so many overtake others. One in ten is lost, and one in twenty comes twice.
pub(crate) struct Relay {
    pub address: SocketAddr,
    /// Its thread ends when this is dropped.
    _running: Arc<()>,
}

impl Relay {
    pub(crate) fn to(host: SocketAddr) -> Self {
        let (socket, running) = (UdpSocket::bind("127.0.0.1:0").unwrap(), Arc::new(()));
        socket.set_read_timeout(Some(Duration::from_millis(1))).unwrap();
        let (address, owner) = (socket.local_addr().unwrap(), Arc::downgrade(&running));
        std::thread::spawn(move || {
            let (mut rng, mut guest, mut flying, mut buffer) =
                (Rng::new(1), host, Vec::new(), [0; 4096]);
            while owner.strong_count() > 0 {
                if let Ok((length, sender)) = socket.recv_from(&mut buffer) {
                    guest = if sender == host { guest } else { sender };
                    for _ in 0..[0, 0, 2].get(rng.below(20) as usize).map_or(1, |copies| *copies) {
                        let due = Instant::now() + Duration::from_secs_f32(rng.range(0.050, 0.100));
                        flying.push((
                            due,
                            if sender == host { guest } else { host },
                            buffer[..length].to_vec(),
                        ));
                    }
                }
                for (_, to, bytes) in flying.extract_if(.., |(due, ..)| *due <= Instant::now()) {
                    _ = socket.send_to(&bytes, to);
                }
            }
        });
        Self { address, _running: running }
    }
}
