//! Damage to a binary file that was whole.

use arbitrary::Arbitrary;

#[derive(Arbitrary, Debug)]
pub enum Edit {
    Overwrite(u16, Vec<u8>),
    Insert(u16, u8),
    Delete(u16),
    Truncate(u16),
}

pub fn edited(mut bytes: Vec<u8>, edits: &[Edit]) -> Vec<u8> {
    for edit in edits {
        let len = bytes.len();
        let place = |at: &u16| usize::from(*at) % (len + 1);
        match edit {
            Edit::Overwrite(at, new) => {
                bytes[place(at)..].iter_mut().zip(new).for_each(|(old, new)| *old = *new);
            }
            Edit::Insert(at, byte) => bytes.insert(place(at), *byte),
            Edit::Delete(at) => _ = bytes.drain(place(at)..len.min(place(at) + 1)),
            Edit::Truncate(at) => bytes.truncate(place(at)),
        }
    }
    bytes
}
