//! The test kit, proved on games with planted faults.
#![cfg(all(test, feature = "testkit"))]

mod controls;
mod harness;
mod shrinking;
mod sync;
