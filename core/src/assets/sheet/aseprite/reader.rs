//! The numbers, strings and blocks that an Aseprite file is made of. Numbers are little-endian.

use std::fmt::Display;

/// A failure is the cause to give beside the file's name.
pub(super) type Parsed<T> = Result<T, String>;

pub(super) fn damaged(symptom: impl Display) -> String {
    format!("damaged Aseprite file: {symptom}")
}

/// Counts the chunks, tags, slice keys and properties of a file.
#[derive(Default)]
pub(super) struct Parts(usize);

impl Parts {
    const MOST: usize = 2_000_000;

    pub(super) fn count(&mut self) -> Parsed<()> {
        self.0 += 1;
        self.check()
    }

    pub(super) fn check(&self) -> Parsed<()> {
        if self.0 > Self::MOST {
            let limit = Self::MOST;
            return Err(format!(
                "there are more chunks, tags, keys and properties than the limit of {limit}"
            ));
        }
        Ok(())
    }
}

/// The bytes that have not been read yet.
pub(super) struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub(super) fn take(&mut self, count: usize) -> Parsed<&'a [u8]> {
        self.0.split_off(..count).ok_or_else(|| damaged("a chunk is cut short or invalid"))
    }

    pub(super) fn array<const N: usize>(&mut self) -> Parsed<[u8; N]> {
        let bytes = self.take(N)?;
        Ok(std::array::from_fn(|index| bytes[index]))
    }

    pub(super) fn byte(&mut self) -> Parsed<u8> {
        self.array().map(u8::from_le_bytes)
    }

    pub(super) fn word(&mut self) -> Parsed<u16> {
        self.array().map(u16::from_le_bytes)
    }

    pub(super) fn short(&mut self) -> Parsed<i16> {
        self.array().map(i16::from_le_bytes)
    }

    pub(super) fn dword(&mut self) -> Parsed<u32> {
        self.array().map(u32::from_le_bytes)
    }

    pub(super) fn long(&mut self) -> Parsed<i32> {
        self.array().map(i32::from_le_bytes)
    }

    /// A width and a height.
    pub(super) fn size(&mut self) -> Parsed<[usize; 2]> {
        Ok([self.word()?.into(), self.word()?.into()])
    }

    pub(super) fn string(&mut self) -> Parsed<String> {
        let length = self.word()?;
        Ok(String::from_utf8_lossy(self.take(length.into())?).into_owned())
    }

    /// A frame or a chunk: its magic number or type, and the rest of it.
    pub(super) fn block(&mut self) -> Parsed<(u16, Self)> {
        // The length counts its own four bytes.
        let length = self.dword()?.saturating_sub(4);
        let mut block = Self(self.take(length as usize)?);
        Ok((block.word()?, block))
    }
}
