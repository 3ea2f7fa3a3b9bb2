use fourfall_engine::{Button, Entrant, Input, Mode, Replay, Setup};
use fourfall_protocol::round_seen_from;

use super::keep_round;
use crate::{
    profile::{Errand, Memory, News, Profile, Round, Table},
    time::Now,
};

fn round(mode: Mode, seat: usize) -> Replay {
    let well = |(name, place): (&str, u8)| {
        let mut well = Replay::new(Setup::version_2(mode, 7));
        (well.inputs, well.end) = (vec![(100, Input::Tap(Button::Drop))], 900);
        well.entrant = Some(Entrant::new(name.into(), place));
        well
    };
    round_seen_from([("Di", 4), ("Bo", 2), ("Cy", 3), ("Ann", 1)].map(well).into(), seat)
}

/// In a copy of the game that has just started.
fn keep(round: &Replay, seat: usize, storage: &Memory) -> Profile {
    let mut profile = Profile::open(Box::new(storage.clone()));
    while profile.poll().is_some() {}
    keep_round(round, "0123ABCDEF", seat, &mut profile, Now::default());
    while profile.poll().is_some() {}
    profile
}

fn kept_replay(mut profile: Profile) -> Replay {
    profile.ask(Errand::FetchReplay(profile.records().newest().unwrap().id.clone()));
    let Some(News::Replay(Some(Ok(replay)))) = profile.poll() else { panic!("it has no replay") };
    *replay
}

#[test]
fn a_round_is_kept_whole_and_in_no_table_but_that_of_rooms() {
    for mode in [Mode::Versus, Mode::Ultra, Mode::Custom] {
        let profile = keep(&round(mode, 1), 1, &Memory::default());
        let records = profile.records();
        assert_eq!((records.count(None), records.count(Some(Table::ROOMS))), (1, 1));
        assert_eq!(records.best(Table::ROOMS, false), None);
        let met = vec!["Ann".into(), "Cy".into()];
        assert_eq!(
            records.newest().unwrap().round,
            Some(Round { mode, place: 2, players: 4, met })
        );
        assert_eq!(kept_replay(profile), round(mode, 1));
    }
}

#[test]
fn a_seat_is_kept_once_however_often_it_is_given() {
    let storage = Memory::default();
    let count = |seat| keep(&round(Mode::Versus, seat), seat, &storage).records().count(None);
    assert_eq!([count(1), count(1), count(2)], [1, 1, 2]);
}

#[test]
fn wells_that_could_not_be_read_back_do_not_cost_the_player_their_own() {
    let mut round = round(Mode::Versus, 1);
    round.others[0].entrant = Some(Entrant::new("Di".into(), 200));
    let kept = kept_replay(keep(&round, 1, &Memory::default()));
    assert_eq!((kept.inputs, kept.others), (round.inputs, Vec::new()));
}
