//! The ladder, on real processes. Each scenario runs `alone`, on one node with SQLite, and on
//! `many`: three nodes with PostgreSQL and NATS. They mostly wait, so many run side by side.

mod boards;
mod cluster;
mod device;
mod disk;
mod duel;
mod failures;
#[path = "../sockets/harness.rs"]
#[expect(dead_code, reason = "some of it is for liars")]
mod harness;
mod matches;
mod operator;
mod players;
#[expect(dead_code, reason = "the other tests and the benchmarks use it too")]
mod processes;
mod runs;
mod stopping;

use std::{
    process::ExitCode,
    sync::{Arc, Mutex, OnceLock},
    thread,
    time::{Duration, SystemTime},
};

use cluster::{Cluster, start_postgres};
use disk::Disk;
use libtest_mimic::{Arguments, Trial};
use processes::{Nats, Postgres};

const SIDE_BY_SIDE: usize = 24;
const DAY: u64 = 86_400;

type Scenario = (&'static str, Needs, fn(&mut Cluster));

#[derive(Clone, Copy, PartialEq, Eq)]
enum Needs {
    Nothing,
    ManyNodes,
    /// As well as many nodes.
    OwnPostgres,
    SmallDisk,
}

/// The list of a file's scenarios, each with what it needs.
#[macro_export]
macro_rules! scenarios {
    ($($needs:ident: $name:ident,)*) => {
        pub const ALL: &[$crate::Scenario] =
            &[$((concat!(module_path!(), "::", stringify!($name)), $crate::Needs::$needs, $name),)*];
    };
}

fn main() -> ExitCode {
    let mut arguments = Arguments::from_args();
    arguments.test_threads.get_or_insert(SIDE_BY_SIDE);
    sqlx::any::install_default_drivers();
    // The longest come first.
    let scenarios = [
        failures::ALL,
        stopping::ALL,
        runs::ALL,
        matches::ALL,
        players::ALL,
        operator::ALL,
        boards::ALL,
    ];
    let (postgres, mut trials) = (Arc::new(OnceLock::new()), Vec::new());
    let has_disk = Disk::mount().is_some();
    for (name, needs, scenario) in scenarios.concat() {
        let kinds = match needs {
            Needs::Nothing | Needs::SmallDisk => &[false, true][..],
            Needs::ManyNodes | Needs::OwnPostgres => &[true],
        };
        for &is_many in kinds {
            let kind = if is_many { "many" } else { "alone" };
            let name = name.replacen("ladder", kind, 1);
            let lack = lack(needs, is_many, has_disk);
            if let Some(lack) = lack.filter(|_| !arguments.list) {
                eprintln!("SKIPPED {name}: it needs {lack}");
            }
            let postgres = postgres.clone();
            let run = move || {
                scenario(&mut set_up(needs, is_many, &postgres));
                Ok(())
            };
            trials.push(Trial::test(name, run).with_ignored_flag(lack.is_some()));
        }
    }
    libtest_mimic::run(&arguments, trials).exit_code()
}

fn lack(needs: Needs, is_many: bool, has_disk: bool) -> Option<&'static str> {
    let lacks = [
        (is_many && !cfg!(feature = "many"), "--features many"),
        (is_many && !Postgres::is_installed(), "PostgreSQL (Debian's postgresql)"),
        (is_many && !Nats::is_installed(), "NATS (Debian's nats-server)"),
        (needs == Needs::SmallDisk && !has_disk, "to mount a tmpfs, as root can on Linux"),
    ];
    lacks.into_iter().find_map(|(is_lacking, what)| is_lacking.then_some(what))
}

fn set_up(needs: Needs, is_many: bool, shared: &OnceLock<Arc<Postgres>>) -> Cluster {
    // The daily race and the week's boards begin afresh at midnight.
    let to_midnight = DAY - since_1970() % DAY;
    if to_midnight < 120 {
        thread::sleep(Duration::from_secs(to_midnight + 1));
    }
    // All starting at once, they would starve the matches that are under way.
    static STARTING: [Mutex<()>; 2] = [const { Mutex::new(()) }; 2];
    let _turn = STARTING[usize::from(is_many)].lock();
    let disk = (needs == Needs::SmallDisk).then(|| Disk::mount().unwrap());
    match needs {
        _ if !is_many => Cluster::alone(disk),
        Needs::OwnPostgres | Needs::SmallDisk => Cluster::many_with_own_postgres(disk),
        _ => Cluster::many(shared.get_or_init(|| start_postgres(None)).clone()),
    }
}

fn since_1970() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs()
}
