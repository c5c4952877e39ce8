//! One UDP port.
//!
//! GGRS's own socket always listens on every interface, can carry nothing but GGRS's messages, and hands
//! those on unchecked. So GGRS gets this one, through the trait that it has for that.

use std::io::ErrorKind;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket};

use anglerfish_core::multiplayer::{Connection, Role};

use crate::transport::Transport;

/// A [`Transport`] on a UDP socket. A host's listens at its address. A guest's hears only the host.
#[derive(Debug)]
pub struct Udp {
    socket: UdpSocket,
    /// The host's address, on a guest.
    host: Option<SocketAddr>,
}

impl Udp {
    /// Opens the socket.
    ///
    /// # Errors
    /// If the address is no `ip:port`, or the system refuses it.
    pub fn open(connection: &Connection) -> Result<Self, String> {
        let address = Self::address(&connection.address)?;
        let host = (connection.role != Role::Host).then_some(address);
        let any: IpAddr = match address {
            _ if address.ip().is_loopback() && address.is_ipv4() => Ipv4Addr::LOCALHOST.into(),
            SocketAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
            SocketAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
        };
        let open = || {
            let socket = UdpSocket::bind(host.map_or(address, |_| (any, 0).into()))?;
            host.map(|host| socket.connect(host)).transpose()?;
            socket.set_nonblocking(true).map(|()| socket)
        };
        let verb = if host.is_some() { "reach" } else { "listen at" };
        let socket = open().map_err(|error| format!("cannot {verb} {address}: {error}"))?;
        Ok(Self { socket, host })
    }

    /// Reads an address as a player types it.
    ///
    /// # Errors
    /// If it is no `ip:port`, or its port is 0.
    pub fn address(text: &str) -> Result<SocketAddr, String> {
        let address = text.trim().parse().ok().filter(|it: &SocketAddr| it.port() != 0);
        address.ok_or_else(|| format!("{text:?} is not an ip:port, such as 192.168.1.20:7777"))
    }
}

impl Transport for Udp {
    type Address = SocketAddr;

    fn send(&mut self, to: SocketAddr, packet: &[u8]) {
        _ = if self.host.is_some() {
            self.socket.send(packet)
        } else {
            self.socket.send_to(packet, to)
        };
    }

    fn receive(&mut self, buffer: &mut [u8]) -> Option<(usize, SocketAddr)> {
        // A closed port at the other end, and on Windows a packet that is too long, are errors that pass.
        let mut attempts = std::iter::repeat_with(|| self.socket.recv_from(buffer)).take(64);
        let outcome = attempts
            .find(|it| it.as_ref().err().is_none_or(|it| it.kind() == ErrorKind::WouldBlock))?;
        // The system lets only the host through, though it may name it otherwise than the player did.
        outcome.ok().map(|(length, sender)| (length, self.host.unwrap_or(sender)))
    }

    fn hosts(&mut self) -> Vec<SocketAddr> {
        Vec::from_iter(self.host)
    }
}
