//! Images and sprite sheets decoded from files.
#![cfg(test)]

mod png_files;
mod sheets;
