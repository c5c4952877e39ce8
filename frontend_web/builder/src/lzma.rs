//! Compression, as `page/lzma.js` reads it.

use std::io::Write;

use lzma_rust2::{LzmaOptions, LzmaWriter};

/// A `.lzma` file that states its length.
pub(crate) fn pack(bytes: &[u8], is_quick: bool) -> anyhow::Result<Vec<u8>> {
    let mut options = LzmaOptions::with_preset(if is_quick { 0 } else { 6 });
    // Nothing in WebAssembly is aligned, and the byte before says much about the next.
    (options.lc, options.pb) = (4, 0);
    if !is_quick {
        (options.nice_len, options.dict_size) = (273, bytes.len().clamp(1 << 12, 1 << 26) as u32);
    }
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(bytes.len() as u64))?;
    writer.write_all(bytes)?;
    Ok(writer.finish()?)
}
