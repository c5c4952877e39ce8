//! State hashes that are equal on every target.

use std::fmt;

use postcard::ser_flavors::Flavor;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::Xxh3Default;

/// A digest of a simulation's state. It prints as 16 hexadecimal digits.
///
/// It is XXH3 of the state's postcard encoding. Both are fixed formats with no dependence on byte
/// order or pointer width, so a hash can be stored and compared on another machine.
///
/// ```
/// use anglerfish_core::sim::StateHash;
///
/// assert_eq!(StateHash::of(&(1_usize, 2.5_f32)), StateHash::of(&(1_u32, 2.5_f32)));
/// assert_eq!(StateHash(0xbeef).to_string(), "000000000000beef");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct StateHash(pub u64);

impl StateHash {
    /// The hash of one value.
    pub fn of<T: Serialize + ?Sized>(value: &T) -> Self {
        StateHasher::new().write(value).finish()
    }
}

impl fmt::Display for StateHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// Builds a [`StateHash`] from several values, without allocating.
#[derive(Clone, Default)]
pub struct StateHasher(Xxh3Default);

impl StateHasher {
    /// A hasher that has seen nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a value. Floats count bit for bit.
    ///
    /// # Panics
    /// If the value's type cannot be serialised, such as a sequence that does not know its length.
    /// That is a mistake in the program, and a hash that skipped the value would hide desyncs.
    pub fn write<T: Serialize + ?Sized>(&mut self, value: &T) -> &mut Self {
        if let Err(error) = postcard::serialize_with_flavor(value, Sink(&mut self.0)) {
            panic!("cannot hash `{}`: {error}", std::any::type_name::<T>());
        }
        self
    }

    /// The hash of everything written so far.
    pub fn finish(&self) -> StateHash {
        StateHash(self.0.digest())
    }
}

struct Sink<'a>(&'a mut Xxh3Default);

impl Flavor for Sink<'_> {
    type Output = ();

    fn try_extend(&mut self, bytes: &[u8]) -> postcard::Result<()> {
        self.0.update(bytes);
        Ok(())
    }

    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.try_extend(&[byte])
    }

    fn finalize(self) -> postcard::Result<()> {
        Ok(())
    }
}
