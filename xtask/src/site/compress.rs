//! Puts compressed copies beside a site's files, for the server to send as they are.

use std::{
    ffi::OsStr,
    fs::{self, File},
    io::Write,
    path::PathBuf,
};

use anyhow::Result;
use flate2::{Compression, write::GzEncoder};

use crate::shell::{self, command};

const BROTLI: &str = "for (const file of process.argv.slice(1)) \
    fs.writeFileSync(file + '.br', zlib.brotliCompressSync(fs.readFileSync(file)))";

pub fn with_gzip(folder: &str) -> Result<()> {
    for file in compressible(folder)? {
        let copy = File::create(file.with_added_extension("gz"))?;
        let mut encoder = GzEncoder::new(copy, Compression::default());
        encoder.write_all(&fs::read(file)?)?;
        encoder.finish()?;
    }
    Ok(())
}

/// Node.js has it built in.
pub fn with_brotli(folder: &str) -> Result<()> {
    shell::output(command("node --eval").arg(BROTLI).args(compressible(folder)?)).map(drop)
}

fn compressible(folder: &str) -> Result<Vec<PathBuf>> {
    let kinds = ["html", "js", "json", "txt", "wasm"].map(|kind| Some(OsStr::new(kind)));
    let files = fs::read_dir(folder)?.map(|file| Ok(file?.path())).collect::<Result<Vec<_>>>()?;
    Ok(files.into_iter().filter(|file| kinds.contains(&file.extension())).collect())
}
