//! The page's one alarm, for the app's next wake-up.
//!
//! A hidden page gets no frames, and its timers ring once a second at best. An online game goes on
//! regardless, so then a worker keeps the time.

use fourfall_app::{Message, Wake};
use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, Url, Worker};

use super::{clock, document, listen, send_at, window, with_site};

/// In ms, while there is nothing to see.
const HIDDEN_FRAME: f64 = 50.0;

pub struct Alarm {
    wake: Wake,
    timer: Timer,
    on_frame: Closure<dyn Fn(f64)>,
    on_timeout: Closure<dyn Fn()>,
    worker: Option<Worker>,
}

/// With the number that cancels it.
#[derive(PartialEq)]
enum Timer {
    None,
    Frame(i32),
    Timeout(i32),
    Worker,
}

impl Alarm {
    pub fn new() -> Self {
        Self {
            wake: Wake::Never,
            timer: Timer::None,
            on_frame: Closure::new(ring),
            on_timeout: Closure::new(|| ring(clock())),
            worker: None,
        }
    }

    /// From now on it rings in time even while the page is hidden.
    pub fn keep_awake(&mut self) {
        self.worker = self.worker.take().or_else(start_worker);
    }

    pub fn set(&mut self, wake: Wake) {
        let worker = self.worker.as_ref().filter(|_| document().hidden());
        if wake == self.wake && worker.is_some() == (self.timer == Timer::Worker) {
            return;
        }
        let window = window();
        match self.timer {
            Timer::Frame(id) => _ = window.cancel_animation_frame(id),
            Timer::Timeout(id) => window.clear_timeout_with_handle(id),
            Timer::None | Timer::Worker => {}
        }
        let until = |due| (due as f64 - clock()).ceil();
        let hand_to = |worker: &Worker, delay: f64| {
            worker.post_message(&delay.into()).map(|()| Timer::Worker)
        };
        let timer = match (wake, worker) {
            (Wake::Never, _) => Ok(Timer::None),
            (Wake::NextFrame, Some(worker)) => hand_to(worker, HIDDEN_FRAME),
            (Wake::At(due), Some(worker)) => hand_to(worker, until(due)),
            (Wake::NextFrame, None) => window
                .request_animation_frame(self.on_frame.as_ref().unchecked_ref())
                .map(Timer::Frame),
            (Wake::At(due), None) => window
                .set_timeout_with_callback_and_timeout_and_arguments_0(
                    self.on_timeout.as_ref().unchecked_ref(),
                    until(due) as i32,
                )
                .map(Timer::Timeout),
        };
        (self.wake, self.timer) = (wake, timer.unwrap_or(Timer::None));
    }
}

fn ring(time: f64) {
    with_site(|site| (site.alarm.wake, site.alarm.timer) = (Wake::Never, Timer::None));
    send_at(time, Message::Tick);
}

fn start_worker() -> Option<Worker> {
    let script = Array::of1(&include_str!("../../page/workers/alarm.js").into());
    let address = Url::create_object_url_with_blob(&Blob::new_with_str_sequence(&script).ok()?);
    let worker = Worker::new(&address.ok()?).ok()?;
    // The worker's timer is never cancelled, so it may ring when nobody is waiting for it.
    listen(&worker, "message", |_| {
        if with_site(|site| site.alarm.timer == Timer::Worker) == Some(true) {
            ring(clock());
        }
    });
    Some(worker)
}
