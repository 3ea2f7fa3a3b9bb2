//! What any saved item holds, by its key: the one check of all that is filed or imported.

use fourfall_engine::Replay;

use super::{
    Progress, Shelved, Slot,
    archive::filing::Paper,
    saved::{self, Item, Unreadable, draft::Draft, v1, v2},
};

pub enum Contents {
    Settings(v1::Settings),
    Draft,
    Progress(Progress),
    Game(Slot),
    Custom(Shelved),
    /// For the archive.
    Papers(Vec<Paper>),
}

/// The keys of what may be for the archive, in the order to file them: a review needs its record.
pub const FOR_THE_ARCHIVE: [&str; 6] = [
    v2::Slot::PREFIX,
    v2::Record::PREFIX,
    v1::Link::PREFIX,
    v2::Review::PREFIX,
    v2::Ended::PREFIX,
    v2::Damaged::PREFIX,
];

impl Contents {
    /// A key becomes a file's name, so it is held to a few safe characters.
    pub fn of(key: &str, text: &str) -> Result<Self, Unreadable> {
        let is_safe = |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-');
        if key.len() > 96 || !key.bytes().all(is_safe) {
            return Err(Unreadable::Foreign);
        }
        let (prefix, id) = key.split_at(key.find('-').map_or(key.len(), |hyphen| hyphen + 1));
        let paper = match prefix {
            v1::Settings::PREFIX => return v1::Settings::from_text(text).map(Self::Settings),
            Draft::PREFIX => return Draft::from_text(text).map(|_| Self::Draft),
            Progress::PREFIX => return Progress::from_text(text).map(Self::Progress),
            v2::Custom::PREFIX => {
                return (id, v2::Custom::from_text(text)?).try_into().map(Self::Custom);
            }
            v2::Slot::PREFIX => return Self::of_slot(id, v2::Slot::from_text(text)?),
            v2::Record::PREFIX => Paper::Record(saved::record(id, text)?),
            v1::Link::PREFIX => replay(id, v1::Link::from_text(text)?.0)?,
            v2::Review::PREFIX => Paper::Review(id.into(), v2::Review::from_text(text)?),
            v2::Ended::PREFIX => v2::Ended::from_text(text).map(|_| Paper::Ended(id.into()))?,
            v2::Damaged::PREFIX => Paper::Damaged(v2::Damaged::from_text(text)?),
            _ => return Err(Unreadable::Foreign),
        };
        Ok(Self::Papers(vec![paper]))
    }

    fn of_slot(id: &str, slot: v2::Slot) -> Result<Self, Unreadable> {
        Ok(match slot {
            v2::Slot::Playing(game) => Self::Game(Slot::new(id, game)?),
            v2::Slot::Unrecorded => Self::Papers(vec![Paper::Ended(id.into())]),
            v2::Slot::Recorded { record, link } => Self::Papers(vec![
                Paper::Record((id.into(), record).try_into()?),
                replay(id, link)?,
            ]),
        })
    }
}

fn replay(id: &str, link: String) -> Result<Paper, Unreadable> {
    Replay::read(&link).map_err(Unreadable::Replay)?;
    Ok(Paper::Replay(id.into(), v1::Link(link)))
}
