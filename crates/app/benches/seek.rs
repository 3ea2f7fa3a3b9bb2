//! Seeking in an hour-long replay. The slowest seek should take less than a frame.

use fourfall_app::{App, Device, Memory, Message, Now, Wake};
use fourfall_engine::{Button, Input, Mode, Ms, Replay, Setup};

const HOUR: Ms = 3_600_000;

fn main() {
    divan::main();
}

/// Three pieces a second and four keys a piece, many of them finesse faults.
fn hour() -> Replay {
    let mut replay = Replay::new(Setup::new(Mode::Zen, 1));
    let moves = [
        Button::Left,
        Button::Cw,
        Button::Right,
        Button::WallLeft,
        Button::Ccw,
        Button::WallRight,
        Button::Left,
    ];
    for (press, at) in (0..HOUR).step_by(83).enumerate() {
        let button = if press % 4 == 3 { Button::Drop } else { moves[press * 5 / 3 % 7] };
        replay.inputs.extend([(at, Input::Press(button)), (at + 40, Input::Release(button))]);
    }
    replay.end = HOUR;
    replay
}

fn app() -> App {
    App::new(Box::new(Memory::default()), Device::default(), Now::default(), 0)
}

/// Through every slice of the work.
fn open(app: &mut App, message: Message) {
    app.handle(Now::default(), message);
    while let Wake::At(_) = app.next_wake() {
        app.handle(Now::default(), Message::Tick);
    }
}

#[divan::bench(sample_count = 2000, sample_size = 1)]
fn seek_anywhere_in_an_hour(bencher: divan::Bencher) {
    let (mut app, mut to) = (app(), 0);
    open(&mut app, Message::ShowEnd(Box::new(hour())));
    bencher.bench_local(|| {
        to = (to + 2_224_921) % HOUR as u32;
        app.handle(Now::default(), Message::Slide(0, to));
        app.page()
    });
}

#[divan::bench(sample_count = 10)]
fn open_an_hour(bencher: divan::Bencher) {
    let link = hour().to_link();
    bencher.bench_local(|| open(&mut app(), Message::Open(link.clone())));
}
