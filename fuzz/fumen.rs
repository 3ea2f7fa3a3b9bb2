//! Any text at all, through the reader of what is pasted. A fumen that it finds can be practised,
//! and has a last well that can be written and read again.

#![no_main]

use fourfall_formats::{
    fumen,
    incoming::{self, Found},
};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(Found::Fumen(pages)) = incoming::read(text) {
        fumen::quiz(&fumen::setup(&pages));
        let page = pages.last().expect("a fumen has a page");
        let again = incoming::fumen(&fumen::write(&page.well, &page.comment));
        assert_eq!(again.map(|pages| pages[0].well.clone()), Ok(page.well.clone()));
    }
});
