//! A game's folder of assets: on disk in a debug build, and inside the program in a release build.

/// Names a game's folder of [`Assets`](crate::assets::Assets). A debug build reads it from disk, and
/// a release build has it compiled in.
///
/// Start the path with `$CARGO_MANIFEST_DIR`, the folder of your `Cargo.toml`. Give the result to
/// [`Host::assets`](crate::host::Host::assets), and files reload as they are saved.
///
/// ```
/// use anglerfish::assets::{Asset, Assets, Sheet};
///
/// static ASSETS: Assets = anglerfish::assets!("$CARGO_MANIFEST_DIR/examples/platformer/assets");
///
/// let sprites: Asset<Sheet> = ASSETS.load("sprites.aseprite")?;
/// assert!(sprites.get().tag("run").is_some());
/// # Ok::<(), anglerfish::assets::FileError>(())
/// ```
#[macro_export]
macro_rules! assets {
    ($folder:tt) => {
        $crate::assets::Assets::__lazy(|| {
            let disk = ::std::sync::Arc::new($crate::host::Disk::default());
            #[cfg(debug_assertions)]
            let (files, path) = {
                let path =
                    $folder.replace("$CARGO_MANIFEST_DIR", ::std::env!("CARGO_MANIFEST_DIR"));
                (::std::sync::Arc::clone(&disk), Some(path))
            };
            #[cfg(not(debug_assertions))]
            let (files, path) = (::std::sync::Arc::new($crate::embed!($folder)), None);
            (files, path, disk)
        })
    };
}
