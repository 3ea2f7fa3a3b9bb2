//! A small disk of a test's own, which can really be filled. It takes root, on Linux.

use std::{
    fs::{self, File},
    io::{self, BufRead, BufReader, ErrorKind, Read},
    path::Path,
    process::{Child, Command, Stdio},
};

use tempfile::TempDir;

/// A new PostgreSQL takes about half.
const SIZE: u64 = 100 << 20;

pub struct Disk {
    /// It unmounts the disk when its input ends, even if the test is killed.
    shell: Child,
    folder: TempDir,
}

impl Disk {
    pub fn mount() -> Option<Self> {
        let folder = TempDir::new().unwrap();
        let script = format!(
            r#"trap : INT; mount -t tmpfs -o size={SIZE} tmpfs "$0" || exit
               echo mounted; read line; umount -l "$0""#
        );
        let mut command = Command::new("sh");
        command.args(["-c", &script]).arg(folder.path()).stderr(Stdio::null());
        let shell = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().ok()?;
        let mut disk = Self { shell, folder };
        BufReader::new(disk.shell.stdout.take()?).lines().next().map(|_| disk)
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn fill(&self) {
        let mut filler = File::create(self.path().join("filler")).unwrap();
        let written = io::copy(&mut io::repeat(1).take(SIZE), &mut filler);
        assert_eq!(written.unwrap_err().kind(), ErrorKind::StorageFull);
    }

    pub fn make_room(&self) {
        fs::remove_file(self.path().join("filler")).unwrap();
    }
}

impl Drop for Disk {
    fn drop(&mut self) {
        drop(self.shell.stdin.take());
        _ = self.shell.wait();
    }
}
