//! Paths and commands, as people type them and as terminals paste them.

use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;
use shell_words::ParseError;

/// On any system, in bytes. A longer text is not worth taking apart.
const LONGEST_PATH: usize = 1 << 17;

/// The file that some text names, if there is one. Each terminal has its own way to spell a file
/// that is dropped on it, so each way is tried.
pub fn file_in(text: &str) -> Option<PathBuf> {
    let text = Some(text.trim()).filter(|text| text.len() <= LONGEST_PATH)?;
    // For PowerShell, a path comes as a call: & 'C:\it''s here.json'
    let unquoted = text.trim_start_matches("& ").trim_matches(['\'', '"']);
    let only_word = |words: Result<Vec<String>, _>| words.ok().filter(|all| all.len() == 1)?.pop();
    let spellings = [
        Some(text.into()),
        Some(unquoted.into()),
        Some(unquoted.replace("''", "'")),
        from_address(unquoted),
        only_word(shell_words::split(text)),
        only_word(split_keeping_backslashes(text)),
    ];
    let mut paths = spellings.into_iter().flatten().map(|name| with_home(&name));
    paths.find(|path| path.exists() && !path.is_dir())
}

/// A program and its arguments. On Windows a backslash is part of a path, and elsewhere it is an
/// escape, unless it is in the name of a file that exists.
pub fn words_of_command(line: &str, is_windows: bool) -> Result<Vec<String>, ParseError> {
    let is_file = |name: &str| Path::new(name).is_file();
    if line.contains(['/', '\\']) && is_file(line) {
        return Ok(vec![line.into()]);
    }
    match split_keeping_backslashes(line) {
        Ok(words)
            if is_windows || words.iter().any(|word| word.contains('\\') && is_file(word)) =>
        {
            Ok(words)
        }
        _ => shell_words::split(line),
    }
}

/// Quotes still group words, but a lone apostrophe is part of a name, such as O'Brien.
fn split_keeping_backslashes(line: &str) -> Result<Vec<String>, ParseError> {
    // No path has these in it, so they can stand in while the line is split.
    let (backslash, apostrophe) = ("\0", "\x01");
    let line = line.replace('\\', backslash);
    let words = shell_words::split(&line)
        .or_else(|_| shell_words::split(&line.replace('\'', apostrophe)))?;
    Ok(words.iter().map(|word| word.replace(backslash, "\\").replace(apostrophe, "'")).collect())
}

/// From `file:///home/a%20b.json` or `file:///C:/a%20b.json`.
fn from_address(address: &str) -> Option<String> {
    let path = address.strip_prefix("file://")?.trim_start_matches("localhost");
    let path = if path.get(2..3) == Some(":") { &path[1..] } else { path };
    Some(percent_decode_str(path).decode_utf8().ok()?.into())
}

fn with_home(name: &str) -> PathBuf {
    match (name.strip_prefix("~/"), dirs::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => name.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::words_of_command;

    /// The command lines are Windows' own, though no such files are here.
    #[test]
    fn on_windows_a_backslash_is_part_of_a_path() {
        let cases: [(&str, &[&str]); 4] = [
            (r"C:\bots\cc2.exe --fast", &[r"C:\bots\cc2.exe", "--fast"]),
            (r#""C:\Program Files\py.exe" .\bot.py"#, &[r"C:\Program Files\py.exe", r".\bot.py"]),
            (r"'\\server\my bots\a.exe' tbp", &[r"\\server\my bots\a.exe", "tbp"]),
            (r"C:\Users\O'Brien\bot.exe tbp", &[r"C:\Users\O'Brien\bot.exe", "tbp"]),
        ];
        for (line, words) in cases {
            assert_eq!(words_of_command(line, true).unwrap(), words);
        }
        assert_eq!(words_of_command(r"my\ bot tbp", false).unwrap(), ["my bot", "tbp"]);
    }
}
