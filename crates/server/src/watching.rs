//! What an operator watches: the log, and the metrics.

use std::io;

use anyhow::{Context, Result};
use axum::{Router, routing::get};
use metrics_exporter_prometheus::PrometheusBuilder;
use tokio::net::TcpListener;
use tracing::level_filters::LevelFilter;
use tracing_subscriber::{filter::Targets, fmt, prelude::*};

/// One JSON object a line, on standard error. Libraries are left out, as they may log addresses,
/// subjects and SQL.
pub fn log(level: LevelFilter) {
    let lines = fmt::layer().json().flatten_event(true).with_target(false).with_writer(io::stderr);
    // With nowhere to write, as on a full disk, a line is lost and the server goes on.
    let lines = lines.log_internal_errors(false);
    tracing_subscriber::registry()
        .with(lines)
        .with(Targets::new().with_target("fourfall_server", level))
        .init();
}

/// They have a port of their own, so that they are not public.
pub async fn serve_metrics(address: &str) -> Result<()> {
    let listener =
        TcpListener::bind(address).await.with_context(|| format!("cannot listen on {address}"))?;
    let metrics = PrometheusBuilder::new().install_recorder()?;
    tracing::info!(address = %listener.local_addr()?, "serving metrics");
    let routes = Router::new().route("/metrics", get(async move || metrics.render()));
    tokio::spawn(axum::serve(listener, routes).into_future());
    Ok(())
}
