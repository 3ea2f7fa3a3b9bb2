//! The archive, in IndexedDB.

use std::{cell::RefCell, rc::Rc};

use fourfall_app::{Answer, Changes, Entries, Query, StorageError};
use idb::{
    Database, DatabaseEvent, Error, Factory, KeyRange, ObjectStore, ObjectStoreParams,
    TransactionMode,
};
use wasm_bindgen::prelude::*;

use super::failure;

const ITEMS: &str = "items";

thread_local! {
    static OPEN: RefCell<Option<Rc<Database>>> = const { RefCell::new(None) };
}

/// A browser may close the connection of a page that is out of sight, so each query has two tries.
pub async fn answer(query: Query) -> Result<Answer, StorageError> {
    let mut outcome = attempt(&query).await;
    if outcome.is_err() {
        OPEN.take().inspect(|database| database.close());
        outcome = attempt(&query).await;
    }
    outcome.map_err(|error| match error {
        Error::DomException(exception) => failure(exception.into()),
        _ => failure(JsValue::NULL),
    })
}

async fn attempt(query: &Query) -> Result<Answer, Error> {
    let is_commit = matches!(query, Query::Commit { .. });
    let mode = if is_commit { TransactionMode::ReadWrite } else { TransactionMode::ReadOnly };
    let items = database().await?.transaction(&[ITEMS], mode)?.object_store(ITEMS)?;
    match query {
        Query::Get(keys) => get(&items, keys).await.map(Answer::Found),
        Query::Range { after, before, limit } => {
            let range = KeyRange::bound(&after.into(), &before.into(), Some(true), Some(true))?;
            let (range, limit) = (Some(idb::Query::from(range)), Some(*limit as u32));
            let keys = items.get_all_keys(range.clone(), limit)?.into_future();
            let texts = items.get_all(range, limit)?.into_future();
            let mut found = Entries::new();
            for (key, text) in keys.await?.into_iter().zip(texts.await?) {
                found.extend(key.as_string().zip(text.as_string()));
            }
            Ok(Answer::Found(found))
        }
        Query::Commit { guard: (key, expected), changes } => {
            if get(&items, std::slice::from_ref(key)).await?.get(key) != expected.as_ref() {
                return Ok(Answer::Overtaken);
            }
            commit(&items, changes).await
        }
    }
}

/// All are asked for before any is awaited, which saves a round trip each.
async fn get(items: &ObjectStore, keys: &[String]) -> Result<Entries, Error> {
    let mut requests = Vec::new();
    for key in keys {
        requests.push((key, items.get(JsValue::from(key))?.into_future()));
    }
    let mut found = Entries::new();
    for (key, request) in requests {
        if let Some(text) = request.await?.and_then(|text| text.as_string()) {
            found.insert(key.clone(), text);
        }
    }
    Ok(found)
}

async fn commit(items: &ObjectStore, changes: &Changes) -> Result<Answer, Error> {
    let change = |(key, change): (&String, &Option<String>)| match change {
        Some(text) => items.put(&text.into(), Some(&key.into())).map(drop),
        None => items.delete(JsValue::from(key)).map(drop),
    };
    if let Err(error) = changes.iter().try_for_each(change) {
        items.transaction().abort()?;
        return Err(error);
    }
    if items.transaction().await?.is_committed() {
        return Ok(Answer::Committed);
    }
    Err(items.transaction().error().map_or(Error::DomExceptionNotFound, Error::DomException))
}

async fn database() -> Result<Rc<Database>, Error> {
    if let Some(open) = OPEN.with_borrow(Clone::clone) {
        return Ok(open);
    }
    let mut opening = Factory::new()?.open("fourfall", Some(1))?;
    opening.on_upgrade_needed(|event| {
        _ = event
            .database()
            .and_then(|new| new.create_object_store(ITEMS, ObjectStoreParams::new()));
    });
    let database = Rc::new(opening.await?);
    OPEN.set(Some(database.clone()));
    Ok(database)
}
