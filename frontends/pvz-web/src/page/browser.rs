//! The browser's own services.

use std::sync::{
    Arc, Once,
    atomic::{AtomicU64, Ordering},
};

use base64::prelude::{BASE64_STANDARD, Engine};
use gloo_file::{Blob, ObjectUrl};
use gloo_timers::callback::Timeout;
use js_sys::{Date, Math};
use pvz_commands::{StorageError, Time};
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Document, HtmlAnchorElement, HtmlElement, Storage, Window};

use crate::storage::{File, SharedStore, Store};

/// Every page from `file://` shares one store, and so do a host's other pages.
const PREFIX: &str = "pvz/";
/// How long a download has to begin.
const DOWNLOAD_MS: u32 = 60_000;

pub fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

pub fn element<T: JsCast>(selector: &str) -> Option<T> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}

/// The licences of all that is in the page, which holds them compressed.
pub fn licences() -> Option<String> {
    let packed =
        BASE64_STANDARD.decode(element::<HtmlElement>("#licences")?.text_content()?).ok()?;
    String::from_utf8(miniz_oxide::inflate::decompress_to_vec_zlib(&packed).ok()?).ok()
}

pub fn is_embedded() -> bool {
    window().parent().ok().flatten().is_some_and(|parent| parent != window())
}

/// In a frame, the focus is left with the host until the player has brought it in.
pub fn focus(selector: &str) {
    let may_take = !is_embedded() || document().has_focus() == Ok(true);
    if let Some(element) = element::<HtmlElement>(selector).filter(|_| may_take) {
        _ = element.focus();
    }
}

/// Whether what had the focus has been removed or disabled.
pub fn is_focus_lost() -> bool {
    document().active_element().is_none_or(|it| it.matches("body, :disabled") == Ok(true))
}

pub fn matches(media_query: &str) -> bool {
    window().match_media(media_query).ok().flatten().is_some_and(|list| list.matches())
}

pub fn now() -> Time {
    Time(Date::now() as u64)
}

/// A seed that is short enough to tell a friend.
pub fn fresh_seed() -> i64 {
    (Math::random() * 1e9) as i64
}

pub fn stamp() -> String {
    // An import stores many texts within a millisecond.
    static LAST: AtomicU64 = AtomicU64::new(0);
    let now = (Date::now() as u64).max(LAST.load(Ordering::Relaxed) + 1);
    LAST.store(now, Ordering::Relaxed);
    format!("{now:015}-{:09}", fresh_seed())
}

/// The page's address, without a fragment.
pub fn address() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split('#').next().unwrap_or_default().to_owned()
}

pub fn download(File { name, bytes }: &File) {
    let url = ObjectUrl::from(Blob::new_with_options(&bytes[..], Some("application/octet-stream")));
    let anchor: HtmlAnchorElement = document().create_element("a").unwrap_throw().unchecked_into();
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();
    Timeout::new(DOWNLOAD_MS, move || drop(url)).forget();
}

/// Says whether the browser allowed it.
pub async fn copy(text: String) -> bool {
    // Elsewhere there is no clipboard to ask.
    window().is_secure_context()
        && JsFuture::from(window().navigator().clipboard().write_text(&text)).await.is_ok()
}

#[derive(Clone, Copy)]
pub enum WebStore {
    /// Shared by all tabs, for good.
    Local,
    /// This tab's own, until it is closed.
    Session,
}

impl WebStore {
    /// None if the browser blocks it.
    pub fn open(self) -> Option<SharedStore> {
        self.get("").ok().map(|_| Arc::new(self) as SharedStore)
    }

    fn storage(self) -> Result<Storage, StorageError> {
        let storage = match self {
            Self::Local => window().local_storage(),
            Self::Session => window().session_storage(),
        };
        storage.ok().flatten().ok_or_else(blocked)
    }
}

fn blocked() -> StorageError {
    StorageError::Failed("the browser's storage is blocked".to_owned())
}

impl Store for WebStore {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        self.storage()?.get_item(&format!("{PREFIX}{key}")).map_err(|_| blocked())
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StorageError> {
        let full = |_| StorageError::Failed("the browser's storage is full".to_owned());
        self.storage()?.set_item(&format!("{PREFIX}{key}"), text).map_err(full)
    }

    fn remove(&self, key: &str) {
        if let Ok(storage) = self.storage() {
            _ = storage.remove_item(&format!("{PREFIX}{key}"));
        }
    }

    /// Firefox asks the player, so this is done once a visit.
    fn make_lasting(&self) {
        static ASKED: Once = Once::new();
        ASKED.call_once(|| {
            // Without HTTPS there is nobody to ask.
            let manager = window().navigator().storage();
            if let Some(Ok(answer)) = (!manager.is_undefined()).then(|| manager.persist()) {
                wasm_bindgen_futures::spawn_local(async { _ = JsFuture::from(answer).await });
            }
        });
    }

    fn keys(&self) -> Vec<String> {
        let Ok(storage) = self.storage() else { return Vec::new() };
        let all = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
        all.filter_map(|key| Some(key.strip_prefix(PREFIX)?.to_owned())).collect()
    }
}
