//! Internal to Fourfall: the browser's front end. It translates input, draws and stores text.
//!
//! Built for WebAssembly, it runs the page. Built natively, it prints that page with the menu
//! already drawn by the same view code, so that there is something to see before the rest loads.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod document;
#[cfg(any(target_arch = "wasm32", test))]
mod gestures;
mod node;
#[cfg(any(target_arch = "wasm32", test))]
mod pads;
mod sound;
#[cfg(any(target_arch = "wasm32", test))]
mod tiling;
mod view;

fn main() {
    #[cfg(target_arch = "wasm32")]
    browser::start();
    #[cfg(not(target_arch = "wasm32"))]
    match std::env::args().nth(1).as_deref() {
        Some("colours") => print!("{}", document::colours()),
        Some("sounds") => sound::files::write("target/sounds".as_ref()).expect("cannot write them"),
        _ => print!("{}", document::html()),
    }
}
