//! Images and sprite sheets decoded from files, and files compiled into the program.
#![cfg(test)]

#[cfg(feature = "embed")]
mod embedded;
mod png_files;
mod sheets;
