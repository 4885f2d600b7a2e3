//! The page's links and codes.

#![no_main]

// The page has no Rust API.
#[allow(dead_code)]
#[path = "../../frontends/pvz-web/src/link.rs"]
mod link;

use link::Link;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(link @ (Link::Custom(_) | Link::Game(_) | Link::Replay(_))) = Link::parse(text) {
        assert_eq!(Link::parse(&link.code()), Ok(link));
    }
});
