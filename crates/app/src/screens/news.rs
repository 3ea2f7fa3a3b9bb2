//! What comes of the archive's answers, and of other copies' saves, whichever screen is showing.

use crate::{
    profile::{
        MOST_SHELVED, News, Shelving,
        backup::{ImportError, Imported},
    },
    shell::{Context, Go, Stack, why_failed, why_unreadable},
    view::Effect,
    words::{self, format},
};

/// Another copy of the game has saved something.
pub fn catch_up(context: &mut Context) {
    context.profile.reload();
    context.games.catch_up(&mut context.profile);
}

pub fn take(news: News, stack: &mut Stack, context: &mut Context) -> Go {
    match news {
        News::Slots => context.games.catch_up(&mut context.profile),
        News::Importing { percent } => context.tell(words::importing(percent)),
        News::Imported(outcome) => {
            context.games.catch_up(&mut context.profile);
            context.tell(outcome.map_or_else(import_refusal, import_summary));
        }
        News::Exporting { items } => context.tell(words::exporting(items)),
        News::Exported { text, part, is_last, is_whole } => {
            let stamp = context.now.stamp();
            let name = match (part, is_last) {
                (1, true) => format!("fourfall-data-{stamp}.json"),
                _ => format!("fourfall-data-{stamp}-part-{part}.json"),
            };
            context.effects.push(Effect::SaveFile { name, text });
            match (is_whole, part) {
                (false, _) => context.tell(words::export_not_whole()),
                (true, 1) => context.notice.clear(),
                (true, _) => context.tell(words::exported_in_parts(part)),
            }
        }
        News::Replay(_) | News::Listing(_) | News::Mistake(_) => {
            return stack.screen_mut().read(news, context);
        }
    }
    Go::Stay
}

/// Begins an import, and gives what to tell the player.
pub fn import(text: &str, context: &mut Context) -> String {
    context.profile.import(text).map_or_else(import_refusal, |()| words::importing(0))
}

fn import_summary(imported: Imported) -> String {
    let Imported { games, paused_games, custom_games, has_settings, lessons, stopped } = imported;
    let Shelving { added, without_room } = custom_games;
    let kept =
        if has_settings { words::imported_with_settings(games) } else { words::imported(games) };
    let paused = (paused_games > 0).then(|| words::imported_paused(paused_games));
    let others = [
        (added > 0).then(|| words::imported_custom(added)),
        (without_room > 0).then(|| words::imported_no_room(without_room, MOST_SHELVED)),
        (lessons > 0).then(|| words::imported_lessons(lessons)),
    ];
    let stopped = stopped.map(|(cause, left)| words::import_stopped(left, why_failed(&cause)));
    format::sentences(
        [kept].into_iter().chain(paused).chain(others.into_iter().flatten()).chain(stopped),
    )
}

fn import_refusal(error: ImportError) -> String {
    match error {
        ImportError::Damaged(error) => words::import_damaged(error.to_string()),
        ImportError::Newer => words::import_newer(),
        ImportError::Item(number, why) => words::import_bad_item(number, why_unreadable(&why)),
    }
}
