//! The test kit, proved on games with planted faults.
#![cfg(test)]
#![cfg(feature = "testkit")]

mod controls;
mod explorer;
mod faults;
mod harness;
mod shrinking;
mod sync;
