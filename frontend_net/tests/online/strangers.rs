//! Packets that no peer sent.

use anglerfish_core::math::Rng;
use anglerfish_core::multiplayer::Status;
use anglerfish_core::sim::Simulation;
use xxhash_rust::xxh3::xxh3_64;

use crate::rig::{HOST, Lan, Machine, Packet, Ticks, offline_hash};

const STRANGER: usize = 99;

/// Mends a packet's checksum.
fn sealed(mut bytes: Vec<u8>) -> Vec<u8> {
    let end = bytes.len() - 8;
    let sum = xxh3_64(&bytes[..end]);
    bytes[end..].copy_from_slice(&sum.to_le_bytes());
    bytes
}

fn hello(version: u8, nonce: u64, key: u64) -> Vec<u8> {
    sealed([&b"AFNT"[..], &[version], &nonce.to_le_bytes(), &key.to_le_bytes(), &[0; 9]].concat())
}

#[test]
fn damaged_copies_and_copies_from_a_stranger_change_nothing() {
    let (mut lan, mut rng) = (Lan::good(), Rng::new(1));
    let mut all = lan.party(2, 0, Some(300));
    lan.until(&mut all, |all| {
        let wires = &mut *lan.wires.borrow_mut();
        for real in wires
            .flying
            .iter()
            .filter(|it| it.to != STRANGER && it.due > wires.tick)
            .cloned()
            .collect::<Vec<_>>()
        {
            let (mut flipped, at) =
                (real.bytes.clone(), rng.below(real.bytes.len() as u32) as usize);
            flipped[at] ^= 1 << rng.below(8);
            let oversized = sealed([&real.bytes[..], &vec![0; 20_000]].concat());
            for bytes in [flipped, real.bytes[..at].into(), oversized, Vec::new()] {
                wires.flying.insert(0, Packet { bytes, ..real.clone() });
            }
            // To a guest that is still looking, whoever answers its nonce is its host.
            if real.to == HOST || *all[1].status() != Status::Connecting {
                wires.flying.insert(0, Packet { from: STRANGER, ..real });
            }
        }
        all.iter().all(Machine::is_over)
    });
    for machine in &all {
        assert_eq!(
            (machine.status(), machine.game.sim().state_hash()),
            (&Status::Finished, offline_hash(2, 300))
        );
    }
}

#[test]
fn a_flood_of_knocks_takes_no_seat_and_no_memory_and_is_not_amplified() {
    let mut lan = Lan::good();
    let mut host = lan.host(2, 0, None);
    let mut flood = |from: usize| {
        let packets = (from..from + 500).map(|it| Packet {
            due: 0,
            from: it,
            to: HOST,
            bytes: hello(1, it as u64, it as u64 % 2),
        });
        lan.wires.borrow_mut().flying.extend(packets);
        lan.tick([&mut host]);
        let answers = std::mem::take(&mut lan.wires.borrow_mut().flying);
        assert!(
            answers.len() == 250 && answers.iter().all(|it| it.bytes.len() <= hello(1, 0, 0).len())
        );
    };
    (1..3).for_each(|round| flood(round * 1000));
    let growth = allocation_counter::measure(|| (3..43).for_each(|round| flood(round * 1000)));
    assert_eq!(growth.bytes_current, 0);
    assert_eq!(*host.status(), Status::Waiting { missing: 1, refusal: None });
}

#[test]
fn a_host_of_another_version_is_named_as_the_cause() {
    let mut lan = Lan::good();
    let mut all = lan.party(2, 0, None);
    lan.until(&mut all, |all| {
        for packet in lan.wires.borrow_mut().flying.iter_mut().filter(|it| it.from == HOST) {
            packet.bytes[4] = 2;
            packet.bytes = sealed(packet.bytes.clone());
        }
        all[1].is_over()
    });
    assert_eq!(
        *all[1].status(),
        Status::Failed("the host has network version 2, and the guest 1".into())
    );
}
