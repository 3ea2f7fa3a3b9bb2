//! The routes.

use std::{
    net::{IpAddr, SocketAddr},
    path::PathBuf,
    sync::Arc,
    time::Duration,
};

use anyhow::Result;
use axum::{
    Json, Router,
    extract::{ConnectInfo, Path, Query, State, WebSocketUpgrade},
    http::{HeaderMap, HeaderName, HeaderValue, StatusCode, Uri, header},
    middleware::map_response,
    response::{IntoResponse, Response},
    routing::get,
    serve::ListenerExt,
};
use fourfall_protocol::{Code, LARGEST_FROM_CLIENT, Reason};
use serde::Deserialize;
use tokio::{net::TcpListener, sync::mpsc::Sender};
use tower_http::services::ServeDir;

use crate::{
    Store,
    limits::AddressLimits,
    rooms::{Call, Rooms},
    socket,
};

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
    store: Store,
    rooms: Rooms,
    limits: AddressLimits,
}

#[derive(Deserialize)]
struct Wanted {
    /// With none, a new room is made.
    room: Option<String>,
}

pub async fn serve(listener: TcpListener, store: Store, site: Site) -> Result<()> {
    let routes = Router::new()
        .route("/socket", get(open_socket))
        .route("/api/rooms", get(listed_rooms))
        .route("/api/games/{id}", get(game))
        .route("/healthz", get(health));
    let routes = match &site.folder {
        Some(folder) => {
            let files = ServeDir::new(folder).precompressed_br().precompressed_gzip();
            routes.fallback_service(files).layer(map_response(say_how_long_to_keep))
        }
        None => routes.route("/", get(NO_SITE)),
    };
    let rooms = Rooms::new(store.clone());
    let server = Arc::new(Server { site, store, rooms, limits: AddressLimits::new() });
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
        server.limits.sweep();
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
    let address = server.site.forwarded_for(&headers).unwrap_or(peer.ip());
    let outside = server.site.outside_address_for(peer, &headers);
    let upgrade = upgrade.read_buffer_size(READ_BUFFER).write_buffer_size(0);
    // A refusal comes on the socket, since a page cannot read why an upgrade failed.
    upgrade.max_message_size(LARGEST_READ).max_frame_size(LARGEST_READ).on_upgrade(
        async move |socket| match server.limits.open_socket(address) {
            Ok(_permit) => socket::attend(socket, server.room(address, wanted), outside).await,
            Err(reason) => socket::attend(socket, Err(reason), None).await,
        },
    )
}

async fn listed_rooms(State(server): State<Arc<Server>>) -> Response {
    (TO_ANY_SITE, Json(server.rooms.listed())).into_response()
}

async fn game(State(server): State<Arc<Server>>, Path(id): Path<String>) -> Response {
    let not_found = (StatusCode::NOT_FOUND, TO_ANY_SITE, "There is no such game.\n");
    let Some(id) = Code::read(&id) else { return not_found.into_response() };
    match server.store.replay(id).await {
        Ok(Some(json)) => {
            (TO_ANY_SITE, [(header::CONTENT_TYPE, "application/json")], json).into_response()
        }
        Ok(None) => not_found.into_response(),
        Err(_) => StatusCode::SERVICE_UNAVAILABLE.into_response(),
    }
}

async fn health(State(server): State<Arc<Server>>) -> StatusCode {
    server.store.check().await.map_or(StatusCode::SERVICE_UNAVAILABLE, |()| StatusCode::OK)
}

/// For what is public anyway.
const TO_ANY_SITE: [(HeaderName, &str); 1] = [(header::ACCESS_CONTROL_ALLOW_ORIGIN, "*")];

impl Server {
    fn room(&self, address: IpAddr, wanted: Wanted) -> Result<Sender<Call>, Reason> {
        let code = match wanted.room {
            Some(code) => Code::read(&code).ok_or(Reason::NoSuchRoom)?,
            None => self.limits.make_room(address).map(|()| self.rooms.make())?,
        };
        self.rooms.find(code)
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

    /// Anything before the last address is the client's own word.
    fn forwarded_for(&self, headers: &HeaderMap) -> Option<IpAddr> {
        let header =
            headers.get_all(FORWARDED_FOR).iter().next_back().filter(|_| self.behind_proxy)?;
        header.to_str().ok()?.rsplit(',').next()?.trim().parse().ok()
    }
}
