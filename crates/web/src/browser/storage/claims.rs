//! Claims, as Web Locks. Those answer later and a claim must answer at once, so each tab keeps
//! track of what the others hold. A page on plain HTTP has no locks, and every claim succeeds: a tab
//! pauses as it loses the focus, and the app looks at a save again before it goes on from it.

use std::cell::RefCell;

use js_sys::{Function, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::PREFIX;
use crate::browser::window;

#[wasm_bindgen]
extern "C" {
    type LockManager;
    #[wasm_bindgen(method)]
    fn request(this: &LockManager, name: &str, granted: &JsValue) -> Promise;
    #[wasm_bindgen(method)]
    fn query(this: &LockManager) -> Promise;

    type Snapshot;
    #[wasm_bindgen(method, getter)]
    fn held(this: &Snapshot) -> Vec<Lock>;

    type Lock;
    #[wasm_bindgen(method, getter)]
    fn name(this: &Lock) -> String;
    #[wasm_bindgen(method, getter = clientId)]
    fn tab(this: &Lock) -> String;
}

thread_local! {
    /// Each with the function that lets it go.
    static OWN: RefCell<Vec<(String, Function)>> = const { RefCell::new(Vec::new()) };
    static OTHERS: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

pub fn claim(key: &str) -> bool {
    let name = [PREFIX, key].concat();
    if OTHERS.with_borrow(|others| others.contains(&name)) {
        return false;
    }
    let released =
        Promise::new(&mut |release, _| OWN.with_borrow_mut(|own| own.push((key.into(), release))));
    spawn_local(async move { _ = with_lock(&name, released).await });
    true
}

pub fn release(key: &str) {
    OWN.with_borrow_mut(|own| {
        for (_, release) in own.extract_if(.., |(other, _)| other == key) {
            _ = release.call0(&JsValue::NULL);
        }
    });
}

/// Finds what other tabs hold now, and waits for each to be let go.
pub fn look_at_other_tabs() {
    spawn_local(async {
        for name in held_by_others().await.unwrap_or_default() {
            if OTHERS.with_borrow(|others| !others.contains(&name)) {
                OTHERS.with_borrow_mut(|others| others.push(name.clone()));
                spawn_local(async move {
                    _ = with_lock(&name, Promise::resolve(&JsValue::NULL)).await;
                    OTHERS.with_borrow_mut(|others| others.retain(|other| *other != name));
                });
            }
        }
    });
}

/// A tab learns its own id by finding, among the locks, one that only it can have.
async fn held_by_others() -> Option<Vec<String>> {
    let mark = format!("fourfall-tab-{}", js_sys::Math::random());
    let look = Closure::once_into_js(|| manager().map(|manager| manager.query()));
    let looking = manager()?.request(&mark, &look);
    let held = JsFuture::from(looking).await.ok()?.unchecked_into::<Snapshot>().held();
    let own = held.iter().find(|lock| lock.name() == mark)?.tab();
    let others = held.iter().filter(|lock| lock.tab() != own).map(Lock::name);
    Some(others.filter(|name| name.starts_with(PREFIX)).collect())
}

/// Waits for a lock, and holds it until the promise is kept.
async fn with_lock(name: &str, until: Promise) -> Option<()> {
    let granted = Closure::once_into_js(move || until);
    JsFuture::from(manager()?.request(name, &granted)).await.ok().map(drop)
}

fn manager() -> Option<LockManager> {
    let manager = Reflect::get(&window().navigator(), &"locks".into()).ok();
    manager.filter(JsValue::is_object).map(JsValue::unchecked_into)
}
