//! The languages that there is a catalogue for.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    /// As browsers and systems know it. Its catalogue is `words/{tag}.ftl`.
    pub tag: &'static str,
    /// In itself.
    pub name: &'static str,
}

impl Language {
    pub const ENGLISH: Self = Self { tag: "en", name: "English" };

    /// The setting is saved by position, so a new one goes last.
    pub const ALL: [Self; 8] = [
        Self::ENGLISH,
        Self { tag: "de", name: "Deutsch" },
        Self { tag: "es", name: "Español" },
        Self { tag: "fr", name: "Français" },
        Self { tag: "pt-BR", name: "Português (Brasil)" },
        Self { tag: "ja", name: "日本語" },
        Self { tag: "ko", name: "한국어" },
        Self { tag: "zh-Hans", name: "简体中文" },
    ];

    /// The first of a system's languages that there is a catalogue for, whatever its region.
    pub fn first_of(tags: impl IntoIterator<Item = String>) -> Self {
        let base = |tag: &str| tag.split(['-', '_', '.']).next().map(str::to_ascii_lowercase);
        let known = |tag: String| Self::ALL.into_iter().find(|it| base(it.tag) == base(&tag));
        tags.into_iter().find_map(known).unwrap_or_default()
    }

    /// A label without its capital, except in a language whose nouns keep theirs.
    pub(crate) fn within_a_sentence(self, label: String) -> String {
        if self.tag == "de" { label } else { label.to_lowercase() }
    }

    /// If it has none, a line may break between any two characters but for punctuation.
    pub fn has_spaces(self) -> bool {
        !matches!(self.tag, "ja" | "zh-Hans")
    }
}

impl Default for Language {
    fn default() -> Self {
        Self::ENGLISH
    }
}
