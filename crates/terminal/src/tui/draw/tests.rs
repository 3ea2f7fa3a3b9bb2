//! Every language fits the smallest window, on each screen that needs no server.

use std::collections::BTreeSet;

use fourfall_app::{
    App, Code, Device, Effect, Key, Layout, Memory, Message, Now, Place, Press, Style,
    words::{self, Language},
};
use fourfall_bot::{Reply, Request};
use fourfall_engine::{Button, Mode};
use ratatui::{buffer::Buffer, layout::Rect};

use super::{Colours, REPORT_ROWS_WIDTH, SMALLEST, rows};

const PLACES: &str = "menu solo learn lessons drills custom editor settings handling controls help \
    about online records replays";

struct Tour {
    app: App,
    clock: i64,
    screens: BTreeSet<&'static str>,
    misfits: BTreeSet<String>,
}

impl Tour {
    fn send(&mut self, message: Message) {
        self.clock += 200;
        self.app.handle(Now { clock: self.clock, date: self.clock }, message);
        for effect in self.app.take_effects() {
            self.send(match effect {
                // The catalogue's own dots must not be taken for a cut.
                Effect::FetchCatalogue(language) => {
                    let text = words::built_in(language).map(|text| text.replace('…', "."));
                    Message::Catalogue(language, text)
                }
                Effect::Ask(Request::Judge(id, turn)) => {
                    Message::Reply(Some(Reply::Verdict(id, turn.judge(100))))
                }
                _ => continue,
            });
        }
    }

    fn key(&mut self, code: Code) {
        self.send(Message::KeyDown(Press::plain(Key::Keyboard(code))));
    }

    fn look(&mut self) {
        let (mut page, mut buffer) = (self.app.page(), Buffer::empty(Rect::from(SMALLEST)));
        // A review's list gives only as much of each mistake as fits on a line.
        if page.layout == Layout::Review {
            page.rows.retain(|row| row.style != Style::Item);
        }
        super::page(&mut buffer, &page, None, &Colours::None);
        self.screens.insert(page.name);
        for line in buffer.content.chunks(SMALLEST.width.into()) {
            let line: String = line.iter().map(|cell| cell.symbol()).collect();
            let parts = line.split(['|', '│']).flat_map(|part| part.split("   "));
            self.misfits.extend(parts.filter(|part| part.contains('…')).map(String::from));
        }
        if page.layout == Layout::Report
            && rows::height(&page, REPORT_ROWS_WIDTH) > SMALLEST.height - 2
        {
            self.misfits.insert(format!("the result of {} is too high", page.title));
        }
    }

    /// With the first few values of each choice.
    fn look_at_each_row(&mut self) {
        for (index, row) in self.app.page().rows.into_iter().enumerate() {
            self.send(Message::Select(index));
            if row.is_selectable {
                self.look();
            }
            let is_tried = row.style == Style::Choice && row.label != words::setting_language();
            for step in [1, 1, 1, -1, -1, -1].into_iter().filter(|_| is_tried) {
                self.send(Message::Adjust(index, step));
                self.look();
            }
        }
    }

    fn play(&mut self, mode: Mode) {
        self.send(Message::ReturnTo(vec![Place::showing("mode", mode.word())]));
        self.look_at_each_row();
        self.send(Message::Play(mode, Some(1)));
        (0..10).for_each(|_| self.send(Message::Tick));
        self.look();
        self.key(Code::Escape);
        self.look_at_each_row();
        self.key(Code::Escape);
        for piece in 0..60 {
            let wall = [Button::WallLeft, Button::Cw, Button::WallRight][piece % 3];
            [wall, Button::Drop].into_iter().for_each(|it| self.send(Message::Gesture(it)));
        }
        self.look();
        (0..10).for_each(|_| self.send(Message::Tick));
        self.look();
        if self.app.page().layout == Layout::Report {
            for key in [Code::KeyW, Code::KeyV] {
                self.key(key);
                self.look_at_each_row();
                self.key(Code::Escape);
            }
        }
    }
}

#[test]
fn nothing_is_cut_in_any_language() {
    let mut misfits = Vec::new();
    for language in Language::ALL {
        let device = Device { terminal: true, taps_only: true, language, ..Device::default() };
        let app = App::new(Box::new(Memory::default()), device, Now::default(), 1);
        let mut tour = Tour { app, clock: 0, screens: BTreeSet::new(), misfits: BTreeSet::new() };
        Mode::ALL.iter().for_each(|&mode| tour.play(mode));
        for place in PLACES.split_whitespace() {
            let trail = (place != "menu").then(|| Place::named(place));
            tour.send(Message::ReturnTo(trail.into_iter().collect()));
            assert_eq!(tour.app.page().name, place);
            tour.look_at_each_row();
        }
        assert_eq!((words::spoken(), tour.screens.len()), (language, 21), "{:?}", tour.screens);
        misfits.extend(tour.misfits.iter().map(|misfit| format!("{}: {misfit}", language.tag)));
    }
    assert!(misfits.is_empty(), "{}", misfits.join("\n"));
}
