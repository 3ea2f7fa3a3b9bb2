//! Serves a built site to this computer alone.

use std::{fs, path::Path};

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, Server};

pub fn serve(folder: &Path, port: u16, open: bool) -> Result<()> {
    let server = Server::http(("127.0.0.1", port)).map_err(|error| {
        anyhow!("cannot serve on port {port} ({error}): choose another with --port")
    })?;
    let address = format!("http://{}/", server.server_addr());
    println!("Fourfall is at {address} until you press Ctrl+C.");
    if open {
        // With no browser to open, the address above is enough.
        _ = open::that_detached(&address);
    }
    for request in server.incoming_requests() {
        // The site is one flat folder, so only the last part of a path can name a file in it.
        let path = request.url().split('?').next().unwrap_or_default();
        let name = Path::new(path).file_name().map_or(Path::new("index.html"), Path::new);
        let response = match fs::read(folder.join(name)) {
            Ok(body) => Response::from_data(body).with_header(content_type(name)),
            Err(_) => Response::from_data("").with_status_code(404),
        };
        _ = request.respond(response);
    }
    Ok(())
}

fn content_type(name: &Path) -> Header {
    let kind = match name.extension().and_then(|extension| extension.to_str()) {
        Some("wasm") => "application/wasm",
        Some("js") => "text/javascript",
        _ => "text/html; charset=utf-8",
    };
    Header::from_bytes("Content-Type", kind).expect("these are valid headers")
}
