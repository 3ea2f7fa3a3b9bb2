//! What was last said in a room, or who last came or went. Each is shown for a moment.

use fourfall_protocol::{Member, MemberId, Phrase, RoomView};

use crate::{time::Clock, words};

#[derive(Default)]
pub struct Remarks {
    latest: Option<(String, Clock)>,
}

const SHOWN_FOR: Clock = 4000;

impl Remarks {
    pub fn shown(&self, now: Clock) -> Option<&str> {
        self.latest.as_ref().filter(|(_, until)| now < *until).map(|(text, _)| text.as_str())
    }

    pub fn next_wake(&self, now: Clock) -> Option<Clock> {
        self.latest.as_ref().map(|&(_, until)| until).filter(|&until| now < until)
    }

    pub fn note_phrase(&mut self, speaker: &Member, phrase: Phrase, now: Clock) {
        self.show(words::member_says(speaker.name.as_str(), phrase_in_words(phrase)), now);
    }

    pub fn note_change(&mut self, old: &RoomView, new: &RoomView, own: MemberId, now: Clock) {
        let host = new.members.iter().find(|member| member.id == new.host);
        let has_new_host = old.host != new.host && !new.is_rated;
        let remark = match (host, person_only_in(new, old), person_only_in(old, new)) {
            _ if has_new_host && new.host == own => words::you_now_host(),
            (Some(host), ..) if has_new_host => words::member_now_hosts(host.name.as_str()),
            (_, Some(came), _) => words::member_came(came.name.as_str()),
            (.., Some(went)) => words::member_went(went.name.as_str()),
            _ => return,
        };
        self.show(remark, now);
    }

    fn show(&mut self, text: String, now: Clock) {
        self.latest = Some((text, now + SHOWN_FOR));
    }
}

fn person_only_in<'a>(room: &'a RoomView, other: &RoomView) -> Option<&'a Member> {
    let mut people = room.members.iter().filter(|member| member.bot.is_none());
    people.find(|person| other.members.iter().all(|member| member.id != person.id))
}

pub fn phrase_in_words(phrase: Phrase) -> String {
    match phrase {
        Phrase::Hello => words::phrase_hello(),
        Phrase::Ready => words::phrase_ready(),
        Phrase::OneMoment => words::phrase_one_moment(),
        Phrase::GoodLuck => words::phrase_good_luck(),
        Phrase::Nice => words::phrase_nice(),
        Phrase::Wow => words::phrase_wow(),
        Phrase::Oops => words::phrase_oops(),
        Phrase::Close => words::phrase_close(),
        Phrase::GoodGame => words::phrase_good_game(),
        Phrase::Again => words::phrase_again(),
        Phrase::Thanks => words::phrase_thanks(),
        Phrase::Goodbye => words::phrase_goodbye(),
    }
}
