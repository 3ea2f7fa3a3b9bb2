//! Reads and writes the columns of `weights.txt`.

use std::{error::Error, fs};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/search/weights.txt");

pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

pub fn read(heading: &str) -> Result<Vec<f64>> {
    let (table, column) = with_column(heading)?;
    table[1..].iter().map(|row| Ok(row[column].parse()?)).collect()
}

pub fn write(heading: &str, weights: &[f64]) -> Result<()> {
    let (mut table, column) = with_column(heading)?;
    for (row, &weight) in table[1..].iter_mut().zip(weights) {
        // One that is in use must not be rounded to 0, which would take it out.
        let is_slight = weight != 0.0 && weight.abs() < 1.0;
        row[column] = if is_slight { weight.signum() } else { weight.round() }.to_string();
    }
    let line = |row: &Vec<String>| {
        let cells: String = row[1..].iter().map(|cell| format!("{cell:>8}")).collect();
        format!("{:18}{cells}\n", row[0])
    };
    Ok(fs::write(FILE, table.iter().map(line).collect::<String>())?)
}

fn with_column(heading: &str) -> Result<(Vec<Vec<String>>, usize)> {
    let cells = |row: &str| row.split_whitespace().map(String::from).collect();
    let table: Vec<Vec<String>> = fs::read_to_string(FILE)?.lines().map(cells).collect();
    let column = table[0].iter().position(|own| own == heading).ok_or("no such column")?;
    Ok((table, column))
}
