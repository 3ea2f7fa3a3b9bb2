//! Custom games in a terminal.

use tempfile::tempdir;

use crate::{commands::run, pty::Pty};

const DOWN: &str = "\x1b[B";

#[test]
fn a_pasted_design_is_renamed_saved_and_played_with_a_stack_that_fades() {
    let design = r#"{"fourfall": 2, "mode": "custom", "rules": {"previews": 0, "hold": false},
        "custom": {"name": "Dark", "falling": false, "fade": 1000}}"#;
    let link = run(&["link", "-"], design).1;
    let home = tempdir().unwrap();
    let mut pty = Pty::new(home.path(), &[]);
    pty.sees("Solo").send(&format!("\x1b[200~{link}\x1b[201~")).sees("the stack fades");
    pty.send(&DOWN.repeat(4)).send("\r").sees("> Dark_").send("er\r").sees("Darker");
    pty.send("s").sees("Saved as Darker").send(&"\x1b[A".repeat(4)).send("\r").sees("PIECES");
    assert!(!pty.screen().contains("NEXT") && !pty.screen().contains("HOLD"));

    let floor_has_a_block = |pty: &Pty| {
        let screen = pty.screen();
        let lowest_row = screen.lines().rfind(|line| line.contains('|'));
        let well = lowest_row.and_then(|line| line.split('|').nth(1)).unwrap_or_default();
        well.contains(char::is_alphabetic)
    };
    pty.send(" ").until(floor_has_a_block).until(|pty| !floor_has_a_block(pty));
}
