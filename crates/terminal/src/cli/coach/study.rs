//! What `fourfall review` says of a whole game: the thing to work on, and where the time went.

use fourfall_app::{
    Fault, Study, training_for,
    words::{self, format},
};
use serde_json::{Value, json};

/// The text has the first few. The JSON has them all.
const SHOWN: usize = 3;

/// Fields for the review's JSON.
pub fn json(study: &Study) -> [(&'static str, Value); 3] {
    let numbers = |indices: &[usize]| Vec::from_iter(indices.iter().map(|index| index + 1));
    let focus = study.focus().map(|focus| {
        let (habit, pieces) = (focus.habit.word(), numbers(&focus.pieces));
        let ([lesson, drill], evidence) = (training_for(focus.habit), study.evidence(&focus));
        json!({"habit": habit, "evidence": evidence, "pieces": pieces, "lesson": lesson, "drill": drill})
    });
    let each = Vec::from_iter(study.notes.iter().map(|note| [note.thinking, note.moving]));
    let time = json!({
        "thinking": study.thinking(), "moving": study.moving(),
        "pieces": each, "pauses": numbers(&study.pauses()),
    });
    let faults = faults(study).map(|(piece, Fault { pressed, shortest })| {
        json!({"piece": piece, "pressed": pressed.in_words(), "shortest": shortest.in_words()})
    });
    let faults = study.has_keys.then(|| Vec::from_iter(faults));
    [("work_on", json!(focus)), ("time", time), ("finesse_faults", json!(faults))]
}

/// Paragraphs, each after an empty line.
pub fn text(study: &Study) -> String {
    let mut text = match study.focus() {
        Some(focus) => {
            let (heading, evidence) = (focus.habit.heading(), study.evidence(&focus));
            let [lesson, drill] = training_for(focus.habit);
            format!(
                "\n\n{heading}\n{evidence}\nUnder Learn, the lesson is {lesson} and the drill is {drill}."
            )
        }
        None => format!("\n\n{}.", words::nothing_to_work_on()),
    };
    let [thinking, moving] = [study.thinking(), study.moving()].map(format::seconds);
    text += &format!("\n\nTime: {thinking} thinking and {moving} moving.");
    for index in study.pauses().into_iter().take(SHOWN) {
        let pause = format::seconds(study.notes[index].thinking);
        text += &format!("\n  A pause of {pause} at piece {}", index + 1);
    }
    if study.has_keys {
        text += &format!("\n\nFinesse faults: {}.", faults(study).count());
    }
    for (piece, Fault { pressed, shortest }) in faults(study).take(SHOWN) {
        let [pressed, shortest] = [pressed, shortest].map(|keys| keys.in_words());
        text += &format!("\n  At piece {piece}: {pressed}. Shortest: {shortest}.");
    }
    text
}

/// Each with its piece's number.
fn faults(study: &Study) -> impl Iterator<Item = (usize, &Fault)> {
    (1..).zip(&study.notes).filter_map(|(piece, note)| Some((piece, note.fault.as_ref()?)))
}
