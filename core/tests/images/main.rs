//! Images and sprite sheets decoded from files.

mod png_files;
mod sheets;
