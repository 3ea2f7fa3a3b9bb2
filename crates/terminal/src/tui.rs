//! The terminal's one loop: a message goes to the app, what changed is drawn, and the program
//! sleeps until the app next wants waking.

mod draw;
mod events;
mod files;
mod keys;
mod network;
mod pasting;
mod prompt;
mod storage;
mod tty;
mod window;

use std::{
    hash::{BuildHasher, RandomState},
    io::{self, IsTerminal},
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    time::{Duration, Instant, SystemTime},
};

use anyhow::{Result, ensure};
use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use fourfall_app::{
    App, Arrival, Clock, Code, Device, Effect, Key, Message, Now, Press, Sound, Source, Wake,
    words::{self, Language},
};
use fourfall_bot::Request;

use self::{
    draw::Colours,
    events::{Happening, Happenings},
    keys::Repeats,
    network::Network,
    prompt::{Prompt, Wanted},
    storage::Folder,
    tty::Tty,
    window::Window,
};

const FRAME: Duration = Duration::from_millis(16);
/// So many happenings are taken between two drawings, however fast a server sends.
const MOST_AT_ONCE: usize = 1000;

struct Tui {
    app: App,
    device: Device,
    started: Instant,
    window: Window,
    tty: Tty,
    happenings: Happenings,
    bot: Sender<Request>,
    network: Network,
    colours: Colours,
    is_too_small: bool,
    prompt: Option<Prompt>,
    /// The keys pressed while no release has ever been seen.
    unreleased: Vec<Key>,
    repeats: Repeats,
    /// To print on the way out, since not every terminal lets a program set the clipboard.
    last_link: Option<String>,
    is_done: bool,
}

/// Runs the game until the player leaves. `first` may take it somewhere other than the menu.
pub fn run(first: Message) -> Result<()> {
    ensure!(
        io::stdin().is_terminal() && io::stdout().is_terminal(),
        "the game needs a terminal on both standard input and output (see --help for what does not)"
    );
    let language = Language::first_of(sys_locale::get_locales());
    // Windows always reports releases. Elsewhere, we know when the first one comes.
    let device =
        Device { terminal: true, taps_only: !cfg!(windows), language, ..Device::default() };
    let (sender, happenings) = mpsc::channel();
    events::listen_for_signals(&sender)?;
    let for_archive = sender.clone();
    let storage =
        Folder::find(move || _ = for_archive.send((Instant::now(), Happening::Answered)))?;
    let located = fourfall_app::Network { site: None, server: None, secret: crate::secret()? };
    let started = Instant::now();
    let entropy = RandomState::new().hash_one(0) as u32;
    let mut tui = Tui {
        app: App::new(Box::new(storage), device, now(started, started), entropy),
        device,
        started,
        window: Window::new()?,
        tty: Tty::enter()?,
        happenings: sender.clone(),
        bot: events::start_bot(&sender),
        network: Network::new(&sender),
        colours: Colours::of_this_terminal(),
        is_too_small: false,
        prompt: None,
        unreleased: Vec::new(),
        repeats: Repeats::default(),
        last_link: None,
        is_done: false,
    };
    events::listen_for_input(&sender);
    // The language comes first, so that all else is said in it.
    tui.carry_out_effects()?;
    tui.send(Instant::now(), Message::Located(located));
    tui.send(Instant::now(), first);
    let outcome = tui.play(&happenings);
    tui.leave();
    let link = tui.last_link.take();
    drop(tui);
    link.iter().try_for_each(|link| crate::print(link))?;
    outcome
}

impl Tui {
    fn play(&mut self, happenings: &Receiver<(Instant, Happening)>) -> Result<()> {
        loop {
            self.carry_out_effects()?;
            if self.is_done {
                return Ok(());
            }
            self.draw()?;
            let first = match self.app.next_wake() {
                Wake::Never => happenings.recv().map_err(RecvTimeoutError::from),
                Wake::NextFrame => happenings.recv_timeout(FRAME),
                Wake::At(due) => {
                    let due = Duration::from_millis(due.unsigned_abs());
                    happenings.recv_timeout(due.saturating_sub(self.started.elapsed()))
                }
            };
            if first.is_err() {
                self.send(Instant::now(), Message::Tick);
            }
            for (at, happening) in first.into_iter().chain(happenings.try_iter().take(MOST_AT_ONCE))
            {
                self.take(at, happening)?;
                self.carry_out_effects()?;
            }
        }
    }

    /// The game is saved and any room is told, even if the terminal has gone.
    fn leave(&mut self) {
        self.send(Instant::now(), Message::Away);
        self.send(Instant::now(), Message::Quit);
        for effect in self.app.take_effects() {
            if let Effect::Network(outgoing) = effect {
                self.network.carry_out(outgoing);
            }
        }
        self.network.finish();
    }

    fn draw(&mut self) -> Result<()> {
        let size = self.window.size()?;
        self.is_too_small = !draw::fits(size);
        if self.is_too_small {
            self.send(Instant::now(), Message::Away);
        }
        let page = self.app.page();
        // A room's round does not wait for anyone to finish typing.
        if page.live && page.countdown.is_some() && self.prompt.take().is_some() {
            tty::report_releases(true)?;
        }
        self.window.draw(size, |buffer| {
            draw::page(buffer, &page, self.prompt.as_ref(), &self.colours);
            self.colours.reduce(buffer, page.preferences.palette);
        })?;
        Ok(())
    }

    fn take(&mut self, at: Instant, happening: Happening) -> Result<()> {
        match happening {
            Happening::Input(Event::Key(key)) => self.key(at, key)?,
            Happening::Input(Event::FocusGained) => _ = self.send(at, Message::StorageChanged),
            Happening::Input(Event::FocusLost) => self.go_away(at),
            Happening::Input(Event::Paste(text)) => self.paste(at, &text)?,
            Happening::Input(_) => {}
            Happening::Reply(answer) => _ = self.send(at, Message::Reply(Some(answer))),
            Happening::Imported(Ok(games)) => _ = self.send(at, Message::Open(games)),
            Happening::Imported(Err(why)) => self.tell(words::cannot_open_replay(why)),
            Happening::Answered => _ = self.send(at, Message::Tick),
            Happening::News(channel) => {
                for message in self.network.take_news(channel) {
                    self.send(at, message);
                }
            }
            Happening::Fetched { address, text } => {
                self.send(at, Message::Network(Arrival::Got { address, text }));
            }
            Happening::Suspend => self.suspend(at)?,
            Happening::Stop => self.is_done = true,
        }
        Ok(())
    }

    fn key(&mut self, at: Instant, event: KeyEvent) -> Result<()> {
        let has_releases = !self.device.taps_only && self.prompt.is_none();
        let event = if has_releases { self.repeats.mark(event) } else { event };
        let readings = keys::readings(event);
        let Some(press) = readings.last() else { return self.type_in_prompt(at, event) };
        let is = |code| press.key == Key::Keyboard(code);
        let quits = (press.ctrl && is(Code::KeyC)) || (self.is_too_small && is(Code::KeyQ));
        let suspends = press.ctrl && is(Code::KeyZ);
        if event.kind == KeyEventKind::Release {
            self.trust_releases(at, &press.key);
            for press in readings {
                self.send(at, Message::Up(Source::Key(press.key, 0)));
            }
        } else if quits {
            self.is_done = true;
        } else if self.prompt.is_some() {
            self.type_in_prompt(at, event)?;
        } else {
            if self.device.taps_only && !self.unreleased.contains(&press.key) {
                self.unreleased.push(press.key.clone());
            }
            let is_used = !self.is_too_small
                && readings.into_iter().any(|press| self.send(at, Message::KeyDown(press)));
            if !is_used && suspends {
                self.suspend(at)?;
            }
        }
        Ok(())
    }

    fn paste(&mut self, at: Instant, text: &str) -> Result<()> {
        let Some(Prompt { typed, .. }) = &mut self.prompt else {
            self.send(at, files::open_pasted(text));
            return Ok(());
        };
        typed.push_str(text.trim());
        // As at a shell's prompt, the end of a line enters it.
        if text.ends_with(['\r', '\n']) {
            self.type_in_prompt(at, KeyCode::Enter.into())?;
        }
        Ok(())
    }

    /// This terminal reports releases after all, so the keys that have had none are still down.
    fn trust_releases(&mut self, at: Instant, released: &Key) {
        if std::mem::take(&mut self.device.taps_only) {
            self.send(at, Message::DeviceChanged(self.device));
            for key in std::mem::take(&mut self.unreleased) {
                if key != *released && self.app.page().live {
                    self.send(at, Message::KeyDown(Press { repeat: true, ..Press::plain(key) }));
                }
            }
        }
    }

    fn type_in_prompt(&mut self, at: Instant, event: KeyEvent) -> Result<()> {
        let Some(Prompt { typed, .. }) = self.prompt.as_mut().filter(|_| !event.is_release())
        else {
            return Ok(());
        };
        match event.code {
            KeyCode::Char('u') if event.modifiers == KeyModifiers::CONTROL => typed.clear(),
            KeyCode::Char(_) if event.modifiers == KeyModifiers::CONTROL => {}
            KeyCode::Char(letter) => typed.push(letter),
            KeyCode::Backspace => _ = typed.pop(),
            KeyCode::Enter | KeyCode::Esc => {
                let entered = self.prompt.take().filter(|_| event.code == KeyCode::Enter);
                tty::report_releases(true)?;
                self.send(at, entered.map_or(Message::Tick, Prompt::answer));
            }
            _ => {}
        }
        Ok(())
    }

    fn carry_out_effects(&mut self) -> Result<()> {
        for effect in self.app.take_effects() {
            match effect {
                Effect::Ask(question) => self.bot.send(question)?,
                Effect::Import(text) => events::import(text, &self.happenings),
                Effect::FetchCatalogue(language) => {
                    let text = words::built_in(language).map(String::from);
                    self.send(Instant::now(), Message::Catalogue(language, text));
                }
                Effect::Quit => self.is_done = true,
                Effect::SaveFile { name, text } => self.tell(files::save(&name, &text)),
                Effect::PickFile | Effect::AskForText => {
                    self.ask(Wanted::SomethingToOpen, String::new())?
                }
                Effect::AskForName { question, name, .. } => {
                    self.ask(Wanted::Name { question }, name)?
                }
                Effect::AskForServer(address) => self.ask(Wanted::Server, address)?,
                Effect::Network(outgoing) => self.network.carry_out(outgoing),
                Effect::Share(link) | Effect::Copy(link) => {
                    tty::copy(&link)?;
                    self.last_link = Some(link);
                    self.tell(words::copied_if_allowed());
                }
                Effect::Sound(Sound::Paired, _) => tty::ring()?,
                Effect::Sound(..) | Effect::Announce(..) => {}
            }
        }
        Ok(())
    }

    fn ask(&mut self, wanted: Wanted, typed: String) -> Result<()> {
        // With releases reported, keys come as positions, not as the text they type.
        tty::report_releases(false)?;
        (self.prompt, self.repeats) = (Some(Prompt { wanted, typed }), Repeats::default());
        Ok(())
    }

    fn suspend(&mut self, at: Instant) -> Result<()> {
        self.go_away(at);
        self.window.forget();
        Ok(self.tty.suspend()?)
    }

    /// A key that is down now will come up unseen.
    fn go_away(&mut self, at: Instant) {
        self.repeats = Repeats::default();
        self.send(at, Message::Away);
    }

    fn tell(&mut self, notice: String) {
        self.send(Instant::now(), Message::Notice(notice));
    }

    /// A message takes its time from when it was read, however late it is handled.
    fn send(&mut self, at: Instant, message: Message) -> bool {
        self.app.handle(now(self.started, at), message)
    }
}

fn now(started: Instant, at: Instant) -> Now {
    let date = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as i64;
    Now { clock: at.duration_since(started).as_millis() as Clock, date }
}
