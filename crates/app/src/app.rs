//! The one store, and the one way in. It only routes: each part owns its state and its logic.

use fourfall_bot::Reply;
use fourfall_engine::{Button, Cell, Input, Mode, Replay, State};

use crate::{
    input::{Code, Device, Press, Source},
    network::{Arrival, Network},
    profile::Storage,
    screens::{self, ladder, news, opening, places, room, scripts},
    settings::table,
    shell::{Context, Go, Place, Stack, cues, keys, language, navigation},
    time::{Now, Wake},
    view::{Effect, Page},
    words::Language,
};

pub struct App {
    stack: Stack,
    context: Context,
}

#[derive(Debug)]
pub enum Message {
    /// Time has passed.
    Tick,
    KeyDown(Press),
    /// An on-screen button was pressed, by this finger or mouse.
    ButtonDown(Source, Button),
    /// A key, finger or mouse has come up.
    Up(Source),
    /// A gesture stands for this button.
    Gesture(Button),
    /// The hint of the command with this name was clicked.
    Hint(String),
    /// What the keys at these positions type on the player's keyboard.
    Keycaps(Vec<(Code, char)>),
    /// The focus moved to this row.
    Select(usize),
    /// This row was clicked.
    Activate(usize),
    /// This row's value was stepped down (-1) or up (1).
    Adjust(usize, i32),
    /// This row's slider was dragged to a value.
    Slide(usize, u32),
    /// A finger or mouse has come down on this cell of the well, or has been dragged on to it.
    Paint {
        cell: Cell,
        begins: bool,
    },
    /// The player has gone elsewhere, or the program is about to stop.
    Away,
    /// The program is about to stop, and will not be back. Any room is left.
    Quit,
    /// The text of a file or a paste: a replay, a link, a fumen, exported data, or another game's
    /// replay.
    Open(String),
    /// What was typed for an [`Effect::AskForName`].
    Name(String),
    /// The part of the page's address from its `#`.
    Address(String),
    /// Back, Forward or a reload has come to this [`App::trail`].
    ReturnTo(Vec<Place>),
    /// Another copy of the game has saved something.
    StorageChanged,
    DeviceChanged(Device),
    /// The bot's answer to an [`Effect::Ask`], or `None` if it has failed.
    Reply(Option<Reply>),
    /// The answer to an [`Effect::FetchCatalogue`], or `None` if it did not come.
    Catalogue(Language, Option<String>),
    /// Something for the player to read.
    Notice(String),
    /// This well of the page's crowd was clicked.
    Pick(usize),
    Located(Network),
    Network(Arrival),

    // What scripts and the command line can ask, as `docs/formats.md` describes.
    /// Start a mode as the menu would, with this seed if there is one.
    Play(Mode, Option<u32>),
    /// Start a live game at once, from the end of a replay.
    StartFrom(Box<Replay>),
    /// Press or release a button, which keeps the game out of the records.
    ScriptedInput(Input),
    /// Play a replay from its start.
    Watch(Box<Replay>),
    /// Show a replay, stopped at its end.
    ShowEnd(Box<Replay>),
    /// Make a room on the server at this address.
    Host(String),
}

impl App {
    /// `entropy` is any number that differs from run to run.
    pub fn new(storage: Box<dyn Storage>, device: Device, now: Now, entropy: u32) -> Self {
        let mut context = Context::new(storage, device, now, entropy);
        let stack = screens::first(&mut context);
        let mut app = Self { stack, context };
        app.update();
        app
    }

    /// Takes in one message, and says whether it was of any use. A key that was not belongs to
    /// the browser or the terminal.
    pub fn handle(&mut self, now: Now, message: Message) -> bool {
        // Time spent asleep is never played out: the game pauses where it was last seen.
        let wake = self.stack.screen().next_wake(&self.context);
        if wake.was_missed(self.context.now.clock, now.clock) {
            self.route(Message::Away);
        }
        self.context.now = Now { clock: now.clock.max(self.context.now.clock), ..now };
        self.update();
        let is_key = matches!(message, Message::KeyDown(_));
        let has_acted = is_key || matches!(message, Message::ButtonDown(..) | Message::Activate(_));
        self.context.notice.clear_if_read(now.clock, has_acted);
        let is_tick = matches!(message, Message::Tick);
        let was_used = self.route(message);
        // A touch screen has keys after all.
        self.context.games.lineup.seats_two |= is_key && !self.context.device.terminal;
        if !is_tick {
            self.update();
        }
        was_used
    }

    /// Everything there is to draw.
    pub fn page(&self) -> Page {
        let (mut page, settings) = (self.stack.page(&self.context), self.context.settings());
        page.notice = self.context.notice.text().cloned();
        page.status = ladder::status(&page, room::status(&page, &self.context), &self.context);
        page.preferences = table::preferences(settings);
        if page.live {
            page.music = cues::music(&self.stack, &self.context);
        }
        page
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.context.effects)
    }

    pub fn next_wake(&self) -> Wake {
        let Context { notice, online, now, .. } = &self.context;
        let of_the_screen = self.stack.screen().next_wake(&self.context);
        of_the_screen.min(notice.next_wake()).min(online.next_wake(now.clock))
    }

    /// The screens that are open over the menu, for the browser's history.
    pub fn trail(&self) -> Vec<Place> {
        self.stack.trail(&self.context)
    }

    /// A count that rises whenever the trail may have changed.
    pub const fn moves(&self) -> u32 {
        self.stack.moves()
    }

    /// The name of the page, and the state of the game on or behind it.
    pub fn state(&self) -> (&'static str, State) {
        (self.page().name, scripts::state(&self.stack, &self.context))
    }

    /// The game on or behind the screen so far, or else the chosen mode before it starts.
    pub fn replay(&self) -> Replay {
        scripts::replay(&self.stack, &self.context)
    }

    /// The same, as far as the player's own well goes. Copying a growing game into the same place
    /// at every move does not scatter the memory, as a new copy each time would.
    pub fn copy_replay(&self, to: &mut Replay) {
        scripts::copy_replay(&self.stack, &self.context, to);
    }

    fn route(&mut self, message: Message) -> bool {
        let Self { stack, context } = self;
        let mut go = Go::Stay;
        match message {
            Message::Tick => {}
            Message::KeyDown(press) => return keys::down(stack, context, &press),
            Message::Up(source) => return keys::up(stack, context, &source),
            Message::ButtonDown(source, button) => keys::hold(stack, context, source, 0, button),
            Message::Gesture(button) => keys::gesture(stack, context, button),
            Message::Hint(command) => keys::click_hint(stack, context, &command),
            Message::Keycaps(layout) => context.keycaps.replace(layout),
            Message::Select(row) => navigation::select(stack, context, row),
            Message::Activate(row) => navigation::click(stack, context, row),
            Message::Adjust(row, step) => navigation::step(stack, context, row, step),
            Message::Slide(row, value) => navigation::slide(stack, context, row, value),
            Message::Paint { cell, begins } => stack.screen_mut().paint(cell, begins),
            Message::Away => {
                keys::release_all(stack, context);
                stack.pause(context);
            }
            Message::Quit => context.quit(),
            Message::Open(text) => go = opening::open(&text, context),
            Message::Name(name) => go = stack.screen_mut().take_name(&name, context),
            Message::Address(address) => go = opening::open_address(&address, context),
            Message::ReturnTo(trail) => places::return_to(&trail, stack, context),
            Message::StorageChanged => news::catch_up(context),
            Message::DeviceChanged(device) => context.device = device,
            Message::Reply(reply) => go = screens::hear(reply.as_ref(), stack, context),
            Message::Catalogue(of, text) => language::take(of, text.as_deref(), context),
            Message::Notice(text) => context.tell(text),
            Message::Pick(well) => go = stack.screen_mut().pick(well, context),
            Message::Located(network) => context.online.network = network,
            Message::Network(arrival) => {
                context.online.arrive(&arrival, &mut context.profile, context.now.clock);
                if let Arrival::Got { address, text } = arrival {
                    go = stack.screen_mut().take_fetched(&address, text.as_deref(), context);
                }
            }
            Message::Play(mode, seed) => go = scripts::play(mode, seed, context),
            Message::StartFrom(replay) => go = scripts::start_from(*replay, context),
            Message::ScriptedInput(input) => scripts::input(input, stack, context),
            Message::Watch(replay) => go = scripts::watch(*replay, context),
            Message::ShowEnd(replay) => go = scripts::show_end(*replay, context),
            Message::Host(server) => go = room::host(&server, context),
        }
        stack.go(go, context);
        true
    }

    fn update(&mut self) {
        let Self { stack, context } = self;
        language::follow(context);
        room::follow(stack, context);
        stack.screen_mut().update(context);
        ladder::follow(stack, context);
        while let Some(news) = context.profile.poll() {
            let go = news::take(news, stack, context);
            stack.go(go, context);
            stack.screen_mut().update(context);
        }
        cues::follow(stack, context);
        context.collect();
    }
}
