//! Writes the placement finder's tables for Modern rules. As constants, they let the compiler turn
//! each kick into a few fixed shifts.

#[path = "src/finder/table.rs"]
mod table;

use std::{env, fs, path::Path};

use fourfall_engine::{Cell, Kind, RuleSet};

use self::table::Table;

fn main() {
    let tables = Kind::ALL.map(|kind| Table::of(RuleSet::Modern.rules(), kind));
    let columns = tables.each_ref().map(|table| table.cells.map(columns));
    // A table prints as its own source, but for the sign that its lists of kicks are borrowed.
    write("modern.rs", &format!("{tables:?}").replace("kicks: [", "kicks: &["));
    write("columns.rs", &format!("{columns:?}"));
    println!("cargo::rerun-if-changed=build.rs");
}

fn columns(cells: [Cell; 4]) -> [u32; 25] {
    let mut columns = [0; 25];
    cells.iter().for_each(|&(x, y)| columns[15 + x as usize] |= 1 << y);
    columns
}

fn write(name: &str, source: &str) {
    let folder = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&folder).join(name), source).expect("the build folder is writable");
}
