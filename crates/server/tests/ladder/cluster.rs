//! What a scenario runs on: one node with SQLite, or three with PostgreSQL and NATS.

use std::{
    env,
    fs::{self, File},
    path::PathBuf,
    process::Command,
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering},
    },
    thread,
};

use fourfall_engine::Replay;
use fourfall_protocol::pages::{BoardPage, PlayerPage};
use fourfall_server::Store;
use serde::de::DeserializeOwned;
use serde_json::Value;
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Row, any::AnyRow, raw_sql};
use tempfile::TempDir;
use tokio::runtime::{self, Runtime};

use crate::{
    disk::Disk,
    processes::{Nats, Postgres, Server, eventually},
};

/// No test loses power, so a write need only reach the system.
const CHEAP: &[&str] = &["fsync=off", "shared_buffers=16MB", "max_connections=600", "jit=off"];

/// Its fields are dropped in this order.
pub struct Cluster {
    nodes: Vec<Server>,
    pub runtime: Runtime,
    pub nats: Option<Nats>,
    postgres: Option<Arc<Postgres>>,
    pub disk: Option<Disk>,
    pub database: String,
    pub home: TempDir,
}

impl Cluster {
    pub fn alone(disk: Option<Disk>) -> Self {
        Self::start(None, disk)
    }

    pub fn many(postgres: Arc<Postgres>) -> Self {
        Self::start(Some(postgres), None)
    }

    pub fn many_with_own_postgres(disk: Option<Disk>) -> Self {
        Self::start(Some(start_postgres(disk.as_ref())), disk)
    }

    fn start(postgres: Option<Arc<Postgres>>, disk: Option<Disk>) -> Self {
        let mut cluster = Self {
            nodes: Vec::new(),
            runtime: runtime::Builder::new_multi_thread()
                .worker_threads(1)
                .enable_all()
                .build()
                .unwrap(),
            nats: postgres.as_ref().map(|_| Nats::start()),
            postgres,
            disk,
            database: String::new(),
            home: TempDir::new().unwrap(),
        };
        cluster.database = cluster.new_database();
        cluster.start_nodes(&[]);
        cluster
    }

    pub const fn is_many(&self) -> bool {
        self.postgres.is_some()
    }

    /// On one machine, every number is the same node.
    pub fn node(&self, number: usize) -> &Server {
        &self.nodes[number % self.nodes.len()]
    }

    pub fn node_mut(&mut self, number: usize) -> &mut Server {
        let count = self.nodes.len();
        &mut self.nodes[number % count]
    }

    pub fn own_postgres(&mut self) -> &mut Postgres {
        self.postgres.as_mut().and_then(Arc::get_mut).expect("no other scenario uses it")
    }

    /// Any that were running are killed. They start at once, and so race to migrate.
    pub fn start_nodes(&mut self, flags: &[&str]) {
        self.nodes.clear();
        let cluster = &*self;
        self.nodes = thread::scope(|scope| {
            let start = |number| scope.spawn(move || cluster.start_node(number, flags));
            let starting = Vec::from_iter((0..if cluster.is_many() { 3 } else { 1 }).map(start));
            starting.into_iter().map(|node| node.join().unwrap()).collect()
        });
    }

    pub fn restart(&mut self, number: usize) {
        self.node_mut(number).kill();
        *self.node_mut(number) = self.start_node(number % self.nodes.len(), &[]);
    }

    fn start_node(&self, number: usize, flags: &[&str]) -> Server {
        let log = File::options().append(true).create(true).open(self.log_file(number)).unwrap();
        let mut command = Server::command(&self.home);
        command.args(["--database", &self.database, "--metrics", "127.0.0.1:0", "--log", "debug"]);
        command.args(self.nats.iter().flat_map(|nats| ["--nats".into(), nats.url()]));
        Server::listen(command.args(flags).stderr(log))
    }

    /// Until every node gives this status.
    #[track_caller]
    pub fn await_health(&self, status: u16) {
        let has_it = |node: &Server| node.get("/healthz").0 == status;
        eventually(|| self.nodes.iter().all(has_it).then_some(()));
    }

    /// An empty one, of this cluster's kind.
    pub fn new_database(&self) -> String {
        static MADE: AtomicU32 = AtomicU32::new(0);
        let name = format!("ladder_{}", MADE.fetch_add(1, Ordering::Relaxed));
        let Some(postgres) = &self.postgres else {
            let folder = self.disk.as_ref().map_or(self.home.path(), Disk::path);
            return folder.join(name).to_str().unwrap().into();
        };
        // A schema costs far less to make and remove than a whole database.
        let url = postgres.url("postgres");
        self.sql_in(&url, &format!("CREATE SCHEMA {name}"));
        format!("{url}?options=-csearch_path%3D{name}")
    }

    pub fn store(&self) -> Store {
        self.runtime.block_on(Store::open(&self.database)).unwrap()
    }

    /// Each row as one line.
    pub fn sql(&self, sql: &str) -> Vec<String> {
        self.sql_in(&self.database, sql)
    }

    fn sql_in(&self, database: &str, sql: &str) -> Vec<String> {
        let mut connection = self.connect(database);
        self.runtime.block_on(async {
            let rows = raw_sql(AssertSqlSafe(sql)).fetch_all(&mut connection).await.expect(sql);
            connection.close().await.unwrap();
            rows.iter().map(as_text).collect()
        })
    }

    pub fn connect(&self, database: &str) -> AnyConnection {
        let url = if database.contains("://") { database } else { &format!("sqlite:{database}") };
        self.runtime.block_on(AnyConnection::connect(url)).unwrap()
    }

    /// Every row of every table that it has, after that table's name, in order.
    pub fn all_rows(&self, database: &str) -> Vec<String> {
        let tables = if database.contains("://") {
            "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = current_schema()"
        } else {
            "SELECT name FROM sqlite_master WHERE type = 'table'"
        };
        let tables = self.sql_in(database, tables).into_iter().filter(|it| !it.starts_with('_'));
        let select = |table| format!("SELECT '{table}:', {table}.* FROM {table};");
        let mut rows = self.sql_in(database, &String::from_iter(tables.map(select)));
        rows.sort();
        rows
    }

    /// What an operator's command says, as it succeeds or fails.
    pub fn operate(&self, words: &[&str]) -> Result<String, String> {
        self.operate_on(&self.database, words)
    }

    pub fn operate_on(&self, database: &str, words: &[&str]) -> Result<String, String> {
        said_by(Server::command(&self.home).args(words).args(["--database", database]))
    }

    #[track_caller]
    pub fn read<T: DeserializeOwned>(&self, path: &str) -> T {
        let (status, body) = self.node(2).get(path);
        assert_eq!(status, 200, "{path}: {body}");
        serde_json::from_str(&body).unwrap()
    }

    #[track_caller]
    pub fn board(&self, word_and_query: &str) -> BoardPage {
        self.read(&format!("/api/boards/{word_and_query}"))
    }

    #[track_caller]
    pub fn names_on(&self, board: &str) -> Vec<String> {
        self.board(board).rows.iter().map(|row| row.name.as_str().into()).collect()
    }

    #[track_caller]
    pub fn player(&self, name: &str) -> PlayerPage {
        self.read(&format!("/api/players/{}", escaped(name)))
    }

    #[track_caller]
    pub fn game(&self, id: impl ToString) -> Option<Replay> {
        match self.node(2).get(&format!("/api/games/{}", id.to_string())) {
            (200, json) => Some(Replay::read(&json).unwrap()),
            (404, _) => None,
            other => panic!("{other:?}"),
        }
    }

    /// Of all its nodes.
    pub fn logs(&self) -> String {
        (0..3).filter_map(|number| fs::read_to_string(self.log_file(number)).ok()).collect()
    }

    /// The lines of one node's log that have this message.
    pub fn logged(&self, number: usize, message: &str) -> Vec<Value> {
        let log = fs::read_to_string(self.log_file(number % self.nodes.len())).unwrap();
        let whole_lines = log.split_inclusive('\n').filter(|line| line.ends_with('\n'));
        let lines = whole_lines.map(|line| serde_json::from_str::<Value>(line).expect(line));
        lines.filter(|line| line["message"] == message).collect()
    }

    fn log_file(&self, number: usize) -> PathBuf {
        self.home.path().join(format!("node-{number}.log"))
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        if thread::panicking() {
            eprintln!("Its nodes logged:\n{}", self.logs());
        }
    }
}

pub fn start_postgres(disk: Option<&Disk>) -> Arc<Postgres> {
    Postgres::start(&disk.map_or_else(env::temp_dir, |disk| disk.path().into()), CHEAP).into()
}

/// Its output or, if it fails, its errors.
pub fn said_by(command: &mut Command) -> Result<String, String> {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap().trim().to_owned();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

pub fn escaped(text: &str) -> String {
    text.bytes().map(|byte| format!("%{byte:02X}")).collect()
}

fn as_text(row: &AnyRow) -> String {
    let column = |column| {
        let whole = |_| row.try_get::<i64, _>(column).map(|it| it.to_string());
        let other = |_| row.get::<f64, _>(column).to_string();
        row.try_get::<String, _>(column).or_else(whole).unwrap_or_else(other)
    };
    Vec::from_iter((0..row.len()).map(column)).join(" ")
}
