//! What lets the site work offline and go on a home screen: icons, a manifest and a service worker.

use anyhow::Result;
use serde_json::json;

use super::{Files, fingerprint, integrity, source};

pub const LINKS: &str = "<link rel=\"manifest\" href=\"manifest.json\">\n\
    <link rel=\"apple-touch-icon\" href=\"icon-192.png\">\n";

/// The extension of the catalogues, which the service worker leaves for the page to fetch one of.
pub const ON_DEMAND: &str = "txt";

/// The dark theme's page, and its S.
const COLOURS: [u8; 6] = [0x11, 0x13, 0x1a, 0x5f, 0xd6, 0x7a];

pub fn add_to(site: &mut Files) -> Result<()> {
    let mut icons = Vec::new();
    for size in [192, 512] {
        let name = format!("icon-{size}.png");
        let sizes = format!("{size}x{size}");
        icons.push(
            json!({"src": name, "sizes": sizes, "type": "image/png", "purpose": "any maskable"}),
        );
        site.0.push((name, icon(size)?));
    }
    let [red, green, blue, ..] = COLOURS;
    let colour = format!("#{red:02x}{green:02x}{blue:02x}");
    let manifest = json!({
        "name": "Fourfall", "description": "A falling-block puzzle game with a coach",
        "start_url": ".", "display": "standalone", "icons": icons,
        "background_color": colour, "theme_color": colour,
    });
    site.0.push(("manifest.json".into(), manifest.to_string().into()));

    // Some hosts redirect a request for index.html, so the page is kept under its folder's name.
    let kept = site.0.iter().filter(|(name, _)| !name.ends_with(ON_DEMAND));
    let files = kept.map(|(name, bytes)| (name.replace("index.html", "./"), integrity(bytes)));
    let files = json!(files.collect::<Vec<_>>()).to_string();
    let worker = source("workers/service.js")?.replace("{files}", &files);
    let worker = worker.replace("{version}", &fingerprint(worker.as_bytes()));
    site.0.push(("service-worker.js".into(), worker.into()));
    Ok(())
}

/// An S, small enough to stay whole however a phone crops it.
fn icon(size: u32) -> Result<Vec<u8>> {
    let is_s =
        |x: u32, y: u32| matches!((x * 16 / size, y * 16 / size), (6..12, 5..8) | (3..9, 8..11));
    let centred = |index: u32| is_s((index % size).saturating_sub(size / 32), index / size);
    let pixels: Vec<u8> = (0..size * size).map(|index| centred(index).into()).collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, size, size);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(&COLOURS[..]);
    encoder.write_header()?.write_image_data(&pixels)?;
    Ok(bytes)
}
