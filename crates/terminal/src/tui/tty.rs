//! Takes over the terminal, and gives it back as it was, however the program ends.

use std::{
    io::{self, stdout},
    panic, process,
    sync::atomic::{AtomicBool, Ordering},
};

use crossterm::{
    clipboard::CopyToClipboard,
    cursor::{Hide, Show},
    event::{
        DisableBracketedPaste, DisableFocusChange, EnableBracketedPaste, EnableFocusChange,
        KeyboardEnhancementFlags as Flags, PopKeyboardEnhancementFlags,
        PushKeyboardEnhancementFlags,
    },
    execute,
    style::{Attribute, Print, SetAttribute},
    terminal::{self, EnterAlternateScreen, LeaveAlternateScreen},
};

static FLAGS_ARE_PUSHED: AtomicBool = AtomicBool::new(false);

/// The terminal is ours for as long as this lives.
pub struct Tty(());

impl Tty {
    pub fn enter() -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            leave();
            report(panic);
            // On any thread, since the game cannot go on without the terminal.
            process::exit(101);
        }));
        let tty = Self(());
        enter()?;
        Ok(tty)
    }

    /// Hands the terminal back to the shell until the program is continued.
    pub fn suspend(&self) -> io::Result<()> {
        leave();
        #[cfg(unix)]
        signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP)?;
        enter()
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        leave();
    }
}

fn enter() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(stdout(), EnterAlternateScreen, Hide, EnableFocusChange, EnableBracketedPaste)?;
    report_releases(true)
}

/// Errors are ignored, since the terminal may be gone.
fn leave() {
    _ = report_releases(false);
    let plain = SetAttribute(Attribute::Reset);
    _ = execute!(
        stdout(),
        DisableBracketedPaste,
        DisableFocusChange,
        plain,
        Show,
        LeaveAlternateScreen
    );
    _ = terminal::disable_raw_mode();
}

/// The kitty keyboard protocol. Asking whether it is there can block input for two seconds, and
/// a terminal without it ignores this, so we do not ask. Each screen has its own flags.
pub fn report_releases(wanted: bool) -> io::Result<()> {
    let flags = Flags::DISAMBIGUATE_ESCAPE_CODES
        | Flags::REPORT_EVENT_TYPES
        | Flags::REPORT_ALL_KEYS_AS_ESCAPE_CODES;
    match (cfg!(windows), FLAGS_ARE_PUSHED.swap(wanted, Ordering::SeqCst), wanted) {
        (false, false, true) => execute!(stdout(), PushKeyboardEnhancementFlags(flags)),
        (false, true, false) => execute!(stdout(), PopKeyboardEnhancementFlags),
        _ => Ok(()),
    }
}

pub fn copy(text: &str) -> io::Result<()> {
    execute!(stdout(), CopyToClipboard::to_clipboard_from(text))
}

/// The one sound that a terminal has.
pub fn ring() -> io::Result<()> {
    execute!(stdout(), Print('\x07'))
}
