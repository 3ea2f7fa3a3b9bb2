//! Fills in `index.html`, with a content security policy that allows only what was put in it.

use super::integrity;

/// Where each kind of page may get its files from. What it may connect to comes last, so that a
/// server can be added.
pub const SERVED: &str =
    "worker-src 'self' blob:; manifest-src 'self'; img-src 'self' data:; connect-src 'self'";
pub const EMBEDDED: &str = "worker-src blob:; img-src data:; connect-src data:";

pub struct Page<'a> {
    pub links: String,
    /// The body's attributes, which tell the scripts what the site's files are called.
    pub files: String,
    pub style: &'a str,
    pub script: String,
    pub sources: &'static str,
    /// Where online play is, if not where the page is. It is an `http` or `https` address, with
    /// nothing in it that means something to a policy or to HTML: no space, `;`, `,` or quote.
    pub server: Option<&'a str>,
}

impl Page<'_> {
    pub fn html(&self, template: &str) -> String {
        // A browser hashes them with the line ends that HTML gives it.
        let [style, script] = [self.style, &self.script].map(|text| text.trim().replace('\r', ""));
        let server = self.server.map(|address| address.trim_end_matches('/'));
        let policy = format!(
            "default-src 'none'; script-src '{}' 'strict-dynamic' 'wasm-unsafe-eval'; \
             style-src '{}'; {}{}; base-uri 'none'; form-action 'none'",
            integrity(script.as_bytes()),
            integrity(style.as_bytes()),
            self.sources,
            server.map(routes).unwrap_or_default(),
        );
        let meta = server
            .map(|address| format!("<meta name=\"fourfall-server\" content=\"{address}\">\n"));
        template
            .replacen("{policy}", &policy, 1)
            .replacen("{links}", &(meta.unwrap_or_default() + &self.links), 1)
            .replacen("{files}", &self.files, 1)
            .replacen("{style}", &style, 1)
            .replacen("{script}", &script, 1)
    }
}

/// The parts of a server that a page talks to.
fn routes(server: &str) -> String {
    format!(" {server}/api/ {server}/healthz {}/socket", server.replacen("http", "ws", 1))
}
