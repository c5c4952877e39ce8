//! Images and sprite sheets decoded from files, and files compiled into the program.
#![cfg(test)]

mod aseprite;
mod details;
#[cfg(feature = "embed")]
mod embedded;
mod exports;
mod jpeg_files;
mod png_files;
mod sheets;
mod sprite_file;
