//! Any fumen that is read has a last well that can be written and read again.

#![no_main]

use fourfall_formats::fumen;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(page) = fumen::read(text).ok().and_then(|mut pages| pages.pop()) {
        let again = fumen::read(&fumen::write(&page.well, &page.comment));
        assert_eq!(again.map(|pages| pages[0].well.clone()), Ok(page.well));
    }
});
