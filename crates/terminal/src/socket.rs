//! A WebSocket on a thread of its own, which sleeps until there is something to carry.

use std::{sync::mpsc as blocking, thread, time::Duration};

use anyhow::{Context, Result, bail};
use futures_util::{SinkExt, StreamExt};
use tokio::{
    runtime, select,
    sync::mpsc::{self, Receiver, Sender, UnboundedReceiver, UnboundedSender},
    time::{Instant, sleep_until, timeout},
};
use tokio_tungstenite::{
    connect_async_with_config,
    tungstenite::{Message, protocol::WebSocketConfig},
};

/// For the socket to open, or to take a message.
const PATIENCE: Duration = Duration::from_secs(10);
/// The server pings more often than this.
const LONGEST_SILENCE: Duration = Duration::from_secs(40);
const LONGEST_FAREWELL: Duration = Duration::from_secs(1);
/// More than the longest round's stream of one well.
const LARGEST_MESSAGE: usize = 4 << 20;
/// With so many messages unread, the server has to wait.
const INBOX: usize = 64;

/// Once this is dropped, what was waiting is sent and the socket is closed.
pub struct Socket {
    outbox: UnboundedSender<Vec<u8>>,
    inbox: Receiver<News>,
    closing: Closing,
}

pub enum News {
    Opened,
    Received(Vec<u8>),
    /// Why it has ended, or could not be opened.
    Closed(anyhow::Error),
}

/// A socket's thread, which may have last words to send.
pub struct Closing(blocking::Receiver<()>);

impl Socket {
    /// `wake` is called once for each piece of news, when it is there to be taken.
    pub fn open(address: String, wake: impl Fn() + Send + 'static) -> Self {
        let ((outbox, to_send), (news, inbox)) = (mpsc::unbounded_channel(), mpsc::channel(INBOX));
        let (is_running, closing) = blocking::channel();
        thread::spawn(move || {
            let runtime = runtime::Builder::new_current_thread().enable_all().build();
            let outcome = runtime
                .map_err(Into::into)
                .and_then(|runtime| runtime.block_on(carry(&address, to_send, &news, &wake)));
            if let Err(why) = outcome {
                _ = news.blocking_send(News::Closed(why));
                wake();
            }
            drop(is_running);
        });
        Self { outbox, inbox, closing: Closing(closing) }
    }

    /// If it has ended, the news will say so.
    pub fn send(&self, bytes: Vec<u8>) {
        _ = self.outbox.send(bytes);
    }

    pub fn take_news(&mut self) -> Option<News> {
        self.inbox.try_recv().ok()
    }

    pub fn close(self) -> Closing {
        self.closing
    }
}

impl Closing {
    /// For a program that is about to end.
    pub fn wait(self) {
        _ = self.0.recv_timeout(LONGEST_FAREWELL);
    }
}

/// It ends well only if this side closed it.
async fn carry(
    address: &str,
    mut to_send: UnboundedReceiver<Vec<u8>>,
    news: &Sender<News>,
    wake: &impl Fn(),
) -> Result<()> {
    let report = async |item| _ = news.send(item).await.map(|()| wake());
    let limit = Some(LARGEST_MESSAGE);
    let limits = WebSocketConfig::default().max_message_size(limit).max_frame_size(limit);
    let opening = timeout(PATIENCE, connect_async_with_config(address, Some(limits), true));
    let (mut socket, _) = select! {
        opened = opening => opened.ok().context("it took too long")??,
        () = news.closed() => return Ok(()),
    };
    report(News::Opened).await;
    let mut last_heard = Instant::now();
    loop {
        select! {
            bytes = to_send.recv() => match bytes {
                Some(bytes) => timeout(PATIENCE, socket.send(Message::binary(bytes))).await??,
                None => break,
            },
            message = socket.next() => {
                last_heard = Instant::now();
                if let Message::Binary(bytes) = message.context("it closed the connection")?? {
                    report(News::Received(bytes.into())).await;
                }
            }
            () = sleep_until(last_heard + LONGEST_SILENCE) => bail!("it fell silent"),
        }
    }
    // Closing with anything unread would reset the connection, and could lose the last words.
    let farewell = async {
        _ = socket.close(None).await;
        while let Some(Ok(_)) = socket.next().await {}
    };
    _ = timeout(LONGEST_FAREWELL, farewell).await;
    Ok(())
}
