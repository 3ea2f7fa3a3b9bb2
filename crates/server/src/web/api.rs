//! The routes that only read. What they give is public, so any site may ask.

use std::{net::SocketAddr, num::NonZeroU32, sync::Arc};

use axum::{
    Json, Router,
    extract::{ConnectInfo, Path, Query, Request, State, rejection::QueryRejection},
    http::{HeaderValue, StatusCode, header},
    middleware::{Next, from_fn_with_state, map_response},
    response::{IntoResponse, Response},
    routing::get,
};
use fourfall_engine::Replay;
use fourfall_protocol::{
    Board, Code, Listing, Name,
    pages::{BoardPage, PlayerPage, RATINGS},
};
use serde::Deserialize;

use super::Server;
use crate::store::{List, Part, Trouble};

struct Refusal(StatusCode, String);

#[derive(Deserialize)]
struct Wanted {
    #[serde(default)]
    period: Period,
    page: Option<NonZeroU32>,
    around: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Period {
    #[default]
    All,
    Week,
}

pub(super) fn routes(server: &Arc<Server>) -> Router<Arc<Server>> {
    Router::new()
        .route("/games/{id}", get(game))
        .route("/boards/{mode}", get(board))
        .route("/players/{name}", get(player))
        .route_layer(from_fn_with_state(server.clone(), limit))
        .route("/rooms", get(listed_rooms))
        .fallback(no_route)
        .layer(map_response(for_any_site))
}

async fn limit(
    State(server): State<Arc<Server>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: Request,
    next: Next,
) -> Response {
    if server.hub.limits.may_read(server.site.address_of(peer, request.headers())) {
        return next.run(request).await;
    }
    Refusal(StatusCode::TOO_MANY_REQUESTS, "This address has asked too often.".into())
        .into_response()
}

async fn for_any_site(mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers.insert(header::ACCESS_CONTROL_ALLOW_ORIGIN, HeaderValue::from_static("*"));
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    response
}

async fn listed_rooms(State(server): State<Arc<Server>>) -> Json<Vec<Listing>> {
    Json(server.hub.listed())
}

async fn game(
    State(server): State<Arc<Server>>,
    Path(id): Path<String>,
) -> Result<Response, Refusal> {
    let id = Code::read(&id).ok_or_else(|| no_such("game"))?;
    let stored = server.hub.store.replay(id).await?.ok_or_else(|| no_such("game"))?;
    // A long round of many wells would hold up the rooms on this thread.
    let json =
        tokio::task::spawn_blocking(move || Replay::read(&stored).map(|replay| replay.to_json()));
    let json = json.await.ok().and_then(Result::ok).ok_or_else(|| {
        Refusal(StatusCode::INTERNAL_SERVER_ERROR, "That game is too long to be a replay.".into())
    })?;
    Ok(([(header::CONTENT_TYPE, "application/json")], json).into_response())
}

async fn board(
    State(server): State<Arc<Server>>,
    Path(mode): Path<String>,
    wanted: Result<Query<Wanted>, QueryRejection>,
) -> Result<Json<BoardPage>, Refusal> {
    let Query(wanted) = wanted.map_err(|_| {
        let rule = "A page is a number from 1, and a period is all or week.";
        Refusal(StatusCode::BAD_REQUEST, rule.into())
    })?;
    let list = match (Board::from_word(&mode), wanted.period) {
        (Some(board), Period::All) => List::main(board),
        (Some(board), Period::Week) => List::recent(board),
        (None, _) if mode.trim().eq_ignore_ascii_case(RATINGS) => List::LADDER,
        (None, _) => {
            let words = Board::ALL.map(Board::word).join(", ");
            return Err(Refusal(
                StatusCode::NOT_FOUND,
                format!("The boards are {words} and {RATINGS}."),
            ));
        }
    };
    let part = match (wanted.around, wanted.page) {
        (Some(name), _) => Part::Around(Name::new(&name).map_err(|_| no_such("player"))?),
        (None, page) => Part::Page(page.map_or(1, NonZeroU32::get)),
    };
    Ok(Json(server.hub.store.page_of(list, &part).await?))
}

async fn player(
    State(server): State<Arc<Server>>,
    Path(name): Path<String>,
) -> Result<Json<PlayerPage>, Refusal> {
    let name = Name::new(&name).map_err(|_| no_such("player"))?;
    server.hub.store.player_page(&name).await?.map(Json).ok_or_else(|| no_such("player"))
}

async fn no_route() -> Refusal {
    let routes = "The routes are /api/boards/MODE, /api/players/NAME and /api/games/ID.";
    Refusal(StatusCode::NOT_FOUND, routes.into())
}

fn no_such(thing: &str) -> Refusal {
    Refusal(StatusCode::NOT_FOUND, format!("There is no such {thing}."))
}

impl From<Trouble> for Refusal {
    fn from(_: Trouble) -> Self {
        Self(StatusCode::SERVICE_UNAVAILABLE, "The database is not answering.".into())
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.0, self.1 + "\n").into_response()
    }
}
