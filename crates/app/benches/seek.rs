//! Seeking in an hour-long replay, and in a round of 100 wells. The slowest seek should take less than a frame.

use fourfall_app::{App, Device, Memory, Message, Now, Wake};
use fourfall_engine::{Button, Entrant, Input, Mode, Ms, Replay, Setup};

const HOUR: Ms = 3_600_000;
const ROUND: Ms = 300_000;

fn main() {
    divan::main();
}

fn hour() -> Replay {
    play(Setup::new(Mode::Zen, 1), HOUR)
}

/// Five minutes, with nobody knocked out.
fn round() -> Replay {
    let well = |place: u8| {
        let mut well = play(Setup::version_2(Mode::Zen, place.into()), ROUND);
        well.entrant = Some(Entrant::new(format!("Player {place}"), place));
        well
    };
    let mut round = well(1);
    round.others = (2..=100).map(well).collect();
    round
}

/// Three pieces a second and four keys a piece, many of them finesse faults.
fn play(setup: Setup, length: Ms) -> Replay {
    let mut replay = Replay::new(setup);
    let moves = [
        Button::Left,
        Button::Cw,
        Button::Right,
        Button::WallLeft,
        Button::Ccw,
        Button::WallRight,
        Button::Left,
    ];
    for (press, at) in (0..length).step_by(83).enumerate() {
        let button = if press % 4 == 3 { Button::Drop } else { moves[press * 5 / 3 % 7] };
        replay.inputs.extend([(at, Input::Press(button)), (at + 40, Input::Release(button))]);
    }
    replay.end = length;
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
    seek_anywhere(hour(), bencher);
}

#[divan::bench(sample_count = 200, sample_size = 1)]
fn seek_anywhere_in_100_wells(bencher: divan::Bencher) {
    seek_anywhere(round(), bencher);
}

fn seek_anywhere(replay: Replay, bencher: divan::Bencher) {
    let (mut app, mut to, end) = (app(), 0, replay.end as u32);
    open(&mut app, Message::ShowEnd(Box::new(replay)));
    bencher.bench_local(|| {
        to = (to + 2_224_921) % end;
        app.handle(Now::default(), Message::Slide(0, to));
        app.page()
    });
}

#[divan::bench(sample_count = 10)]
fn open_an_hour(bencher: divan::Bencher) {
    let link = hour().to_link();
    bencher.bench_local(|| open(&mut app(), Message::Open(link.clone())));
}
