//! A rated match's room: waiting for the other player, and what became of the match.

use fourfall_protocol::{Change, Member, Reason, RoomView, Verdict};

use super::{Action, Showing, member};
use crate::{
    input::Code,
    online::{Farewell, Visit},
    screens::{
        ladder::{change_in_words, rating_in_words},
        parts::home::beside_a_well,
    },
    shell::{Context, Control, Form},
    view::{Page, Style},
    words,
};

pub fn lobby(visit: &Visit, room: &RoomView, context: &Context) -> Form<Action> {
    let is_over = !room.is_in_match && (room.verdict.is_some() || visit.battle().is_some());
    let title = match &visit.opponent {
        Some(opponent) if !room.is_in_match && !is_over => {
            words::waiting_to_accept(opponent.name.as_str())
        }
        _ => words::rated_match(),
    };
    let mut rows =
        vec![Control::new(Style::Title, title).note(words::first_to(room.options.first_to))];
    rows.extend(room.members.iter().filter_map(contender));
    if room.is_in_match {
        rows.push(Control::does(
            Style::Primary,
            words::back_to_round(),
            Action::Show(Showing::Wells),
        ));
    } else if is_over {
        rows.extend(aftermath(visit, context));
    }
    let loses = room.is_in_match && visit.is_contender();
    let leave = if loses { words::leave_and_lose() } else { words::leave_room() };
    rows.push(Control::does(Style::Item, leave, Action::Leave));
    let escape = if is_over { Action::Leave } else { Action::Home };
    rows.push(Control::does(Style::Nav, words::menu(), escape).shortcut(Code::Escape));
    let form = Form::list(Page { name: "room", ..Page::default() }, rows);
    Form { escape: Some(escape), ..beside_a_well(form) }
}

/// Once the match is over or lost: what it did to the player's rating, and the way to another.
pub fn aftermath(visit: &Visit, context: &Context) -> Vec<Control<Action>> {
    let text = |text| Control::new(Style::Text, text);
    let mut rows = match change(visit, context) {
        Some(Some(change)) => {
            let moved =
                Control::new(Style::Fact, words::your_rating()).value(change_in_words(change));
            let note = change.after.is_provisional.then(|| text(words::provisional_note()));
            [moved].into_iter().chain(note).collect()
        }
        Some(None) => vec![text(words::match_is_void())],
        None if !visit.is_contender() => vec![text(words::match_is_over())],
        None if is_in_doubt(visit) => vec![text(words::asking_about_match())],
        None => vec![text(words::awaiting_verdict())],
    };
    let again =
        if visit.is_contender() { words::find_another_match() } else { words::find_opponent() };
    rows.push(Control::does(Style::Primary, again, Action::Queue));
    rows
}

/// Whether only a booth can say if the player's match counted.
pub fn is_in_doubt(visit: &Visit) -> bool {
    visit.is_contender() && (visit.was_cut_short() || verdict(visit) == Some(&Verdict::Unsure))
}

/// Whether the player accepted a match that never began.
pub fn was_stood_up(visit: &Visit) -> bool {
    let is_over = matches!(
        visit.farewell,
        Some(Farewell::Refused(Reason::NotConfirmed | Reason::NoSuchRoom))
    );
    is_over && visit.is_contender() && !visit.has_had_a_round()
}

pub fn verdict(visit: &Visit) -> Option<&Verdict> {
    visit.last_seen()?.0.verdict.as_ref()
}

/// To the player's rating, once that is known. The inner `None` means that the match was void.
fn change(visit: &Visit, context: &Context) -> Option<Option<Change>> {
    match verdict(visit) {
        Some(Verdict::Counted { changes, .. }) => {
            let (_, own) = visit.last_seen()?;
            changes.iter().find(|&&(member, _)| member == own).map(|&(_, change)| Some(change))
        }
        Some(Verdict::Void) => Some(None),
        _ => context.online.ladder.answer_about(visit.code?),
    }
}

fn contender(member: &Member) -> Option<Control<Action>> {
    let style = Style::Member(member::icon(member.id, member.role));
    let row = Control::does(style, member.name.as_str().into(), Action::Page(member.id));
    Some(row.value(rating_in_words(member.rating?)))
}
