//! The routes.

mod api;

use std::{
    net::{IpAddr, SocketAddr},
    path::PathBuf,
    sync::Arc,
    time::Duration,
};

use anyhow::Result;
use axum::{
    Router,
    extract::{ConnectInfo, Query, State, WebSocketUpgrade},
    http::{HeaderMap, HeaderValue, StatusCode, Uri, header},
    middleware::map_response,
    response::{IntoResponse, Response},
    routing::get,
    serve::ListenerExt,
};
use fourfall_protocol::{Code, LARGEST_FROM_CLIENT, Reason};
use serde::Deserialize;
use tokio::{net::TcpListener, sync::mpsc::Sender};
use tower_http::services::ServeDir;

use crate::{Hub, hub::Call, socket};

/// A message that is only somewhat too large is read, so that its sender can be told why.
const LARGEST_READ: usize = 8 * LARGEST_FROM_CLIENT;
const READ_BUFFER: usize = 2048;
const FORWARDED_FOR: &str = "x-forwarded-for";
const NO_SITE: &str = "This Fourfall server has rooms, but no site.\n\
    In a terminal, `fourfall host URL` makes one, where URL is this page's address.\n\
    If you were sent a room's link, `fourfall join LINK` joins it.\n\
    To play in a browser, whoever runs the server must give it --site DIR.\n";
const SWEEP_EVERY: Duration = Duration::from_secs(60);

/// Where the page is served from.
#[derive(Default)]
pub struct Site {
    pub folder: Option<PathBuf>,
    pub other_origins: Vec<String>,
    pub behind_proxy: bool,
    /// Its address on a home network.
    pub outside: Option<SocketAddr>,
}

struct Server {
    site: Site,
    hub: Arc<Hub>,
}

#[derive(Deserialize)]
struct Wanted {
    /// The code of a room or a booth. With none, a new one is made.
    room: Option<String>,
    /// Whether that is to be a booth.
    ladder: Option<String>,
}

pub async fn serve(listener: TcpListener, hub: Arc<Hub>, site: Site) -> Result<()> {
    let server = Arc::new(Server { site, hub });
    let routes = Router::new()
        .route("/socket", get(open_socket))
        .route("/healthz", get(health))
        .nest("/api/", api::routes(&server));
    let routes = match &server.site.folder {
        Some(folder) => {
            let files = ServeDir::new(folder).precompressed_br().precompressed_gzip();
            routes.fallback_service(files).layer(map_response(say_how_long_to_keep))
        }
        None => routes.route("/", get(NO_SITE)),
    };
    tokio::spawn(sweep(server.clone()));

    let listener = listener.tap_io(|stream| _ = stream.set_nodelay(true));
    let routes = routes.with_state(server).into_make_service_with_connect_info::<SocketAddr>();
    Ok(axum::serve(listener, routes).await?)
}

/// A file that is named after its contents never changes. A stale page would ask for ones now gone.
async fn say_how_long_to_keep(asked: Uri, mut response: Response) -> Response {
    let never_changes = asked.path().starts_with("/fourfall-") && response.status().is_success();
    let keep = if never_changes { "max-age=31536000, immutable" } else { "no-cache" };
    response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static(keep));
    response
}

async fn sweep(server: Arc<Server>) {
    loop {
        tokio::time::sleep(SWEEP_EVERY).await;
        server.hub.limits.sweep();
    }
}

async fn open_socket(
    State(server): State<Arc<Server>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    Query(wanted): Query<Wanted>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if !server.site.welcomes(&headers) {
        return (StatusCode::FORBIDDEN, "This server is not open to that site.\n").into_response();
    }
    let address = server.site.address_of(peer, &headers);
    let outside = server.site.outside_address_for(peer, &headers);
    let upgrade = upgrade.read_buffer_size(READ_BUFFER).write_buffer_size(0);
    // A refusal comes on the socket, since a page cannot read why an upgrade failed.
    upgrade.max_message_size(LARGEST_READ).max_frame_size(LARGEST_READ).on_upgrade(
        async move |socket| {
            let _holds_up_a_stop = server.hub.tasks.token();
            match server.hub.limits.open_socket(address) {
                Ok(_permit) => {
                    let room = Box::pin(server.room(address, wanted)).await;
                    socket::attend(socket, room, outside).await;
                }
                Err(reason) => socket::attend(socket, Err(reason), None).await,
            }
        },
    )
}

async fn health(State(server): State<Arc<Server>>) -> StatusCode {
    if server.hub.can_serve().await { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE }
}

impl Server {
    async fn room(&self, address: IpAddr, wanted: Wanted) -> Result<Sender<Call>, Reason> {
        match (wanted.room, wanted.ladder) {
            (Some(code), _) => self.hub.find(Code::read(&code).ok_or(Reason::NoSuchRoom)?).await,
            (None, Some(_)) => self.hub.make_booth(address),
            (None, None) => self.hub.make_room(address),
        }
    }
}

impl Site {
    /// A browser says which site's page is asking. Other programs say nothing, and are welcome.
    fn welcomes(&self, headers: &HeaderMap) -> bool {
        let Some(origin) = headers.get(header::ORIGIN) else { return true };
        let origin = origin.to_str().unwrap_or_default();
        let host = origin.split_once("://").map(|(_, host)| host);
        let is_own =
            host.is_some_and(|host| headers.get(header::HOST).is_some_and(|own| own == host));
        let is_allowed = |other: &String| other.eq_ignore_ascii_case(origin);
        is_own || self.other_origins.iter().any(is_allowed)
    }

    /// Only someone at the server's own computer needs it. A proxy there speaks for strangers.
    fn outside_address_for(&self, peer: SocketAddr, headers: &HeaderMap) -> Option<SocketAddr> {
        let is_proxied = self.behind_proxy || headers.contains_key(FORWARDED_FOR);
        self.outside.filter(|_| peer.ip().to_canonical().is_loopback() && !is_proxied)
    }

    fn address_of(&self, peer: SocketAddr, headers: &HeaderMap) -> IpAddr {
        self.forwarded_for(headers).unwrap_or(peer.ip())
    }

    /// Anything before the last address is the client's own word.
    fn forwarded_for(&self, headers: &HeaderMap) -> Option<IpAddr> {
        let header =
            headers.get_all(FORWARDED_FOR).iter().next_back().filter(|_| self.behind_proxy)?;
        header.to_str().ok()?.rsplit(',').next()?.trim().parse().ok()
    }
}
