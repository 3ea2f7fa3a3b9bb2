//! Fills in `index.html`, with a content security policy that allows only what was put in it.

use super::integrity;

/// Where each kind of page may get its files from.
pub const SERVED: &str =
    "connect-src 'self'; worker-src 'self'; manifest-src 'self'; img-src 'self' data:";
pub const EMBEDDED: &str = "connect-src data:; worker-src blob:; img-src data:";

pub struct Page<'a> {
    pub links: String,
    /// The body's attributes, which tell the scripts what the site's files are called.
    pub files: String,
    pub style: &'a str,
    pub script: String,
    pub sources: &'static str,
}

impl Page<'_> {
    pub fn html(&self, template: &str) -> String {
        // A browser hashes them with the line ends that HTML gives it.
        let [style, script] = [self.style, &self.script].map(|text| text.trim().replace('\r', ""));
        let policy = format!(
            "default-src 'none'; script-src '{}' 'strict-dynamic' 'wasm-unsafe-eval'; \
             style-src '{}'; {}; base-uri 'none'; form-action 'none'",
            integrity(script.as_bytes()),
            integrity(style.as_bytes()),
            self.sources
        );
        template
            .replacen("{policy}", &policy, 1)
            .replacen("{links}", &self.links, 1)
            .replacen("{files}", &self.files, 1)
            .replacen("{style}", &style, 1)
            .replacen("{script}", &script, 1)
    }
}
