//! The built-in levels, read once for each test program.

use std::path::Path;
use std::sync::LazyLock;

use content::{ArtLibrary, Pack};

pub static PACK: LazyLock<Pack> = LazyLock::new(|| {
    let sources = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../content");
    content::source::read_folder(&sources, &ArtLibrary::default()).unwrap_or_else(|error| panic!("{error}"))
});
