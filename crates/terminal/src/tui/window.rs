//! The terminal's window, as something to draw on.

use std::io::{self, BufWriter, Stdout};

use ratatui::{
    Terminal, TerminalOptions, Viewport,
    backend::CrosstermBackend,
    buffer::Buffer,
    layout::{Rect, Size},
};

/// More than any screen shows. A terminal may claim a size that no memory could hold.
const LARGEST: Size = Size::new(1000, 300);

pub struct Window {
    terminal: Terminal<CrosstermBackend<BufWriter<Stdout>>>,
    /// Of what is on the screen, if that is known.
    drawn: Option<Size>,
}

impl Window {
    pub fn new() -> io::Result<Self> {
        // One write for each frame, so that none is seen half drawn.
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 18, io::stdout()));
        let options = TerminalOptions { viewport: Viewport::Fixed(Rect::ZERO) };
        Ok(Self { terminal: Terminal::with_options(backend, options)?, drawn: None })
    }

    /// As much of it as is used.
    pub fn size(&self) -> io::Result<Size> {
        let Size { width, height } = self.terminal.size()?;
        Ok(Size::new(width.min(LARGEST.width), height.min(LARGEST.height)))
    }

    pub fn draw(&mut self, size: Size, paint: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        if self.drawn.replace(size) != Some(size) {
            self.terminal.resize(size.into())?;
        }
        self.terminal.draw(|frame| paint(frame.buffer_mut())).map(drop)
    }

    /// All of it will be drawn again.
    pub const fn forget(&mut self) {
        self.drawn = None;
    }
}
