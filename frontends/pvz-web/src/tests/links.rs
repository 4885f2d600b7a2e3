use pvz_core::Level;

use super::data;
use crate::{
    library::{Origin, adventure},
    link::{Link, LinkError},
};

#[test]
fn every_link_reads_back_as_an_address_and_as_a_code() {
    let text = b"any \xff bytes".to_vec();
    for link in [
        Link::Start { rules: Some("a&b".into()), level: Level::Insane, seed: Some(i64::MIN) },
        Link::Start { rules: None, level: Level::Easy, seed: None },
        Link::Scenario("first-day".into()),
        Link::Custom(text.clone()),
        Link::Game(text.clone()),
        Link::Replay(text),
    ] {
        assert_eq!(Link::parse(&format!("https://example.org/?a=b#{link}")).as_ref(), Ok(&link));
        assert_eq!(Link::parse(&link.code()).as_ref(), Ok(&link));
        assert_eq!(Link::parse(&format!("A result: score 30. {}", link.code())), Ok(link));
    }
}

#[test]
fn a_code_that_mail_has_broken_into_lines_is_read() {
    let link = Link::Game(vec![7; 500]);
    let code = link.code();
    assert_eq!(Link::parse(&format!(" {}\r\n {}\n", &code[..12], &code[12..])), Ok(link));
}

#[test]
fn a_code_cut_anywhere_is_refused() {
    let code = Link::Game(b"a save of some length".to_vec()).code();
    assert!((0..code.len()).all(|end| Link::parse(&code[..end]).is_err()));
}

#[test]
fn a_bad_link_names_its_fault() {
    for (link, fault) in [
        ("#", LinkError::Empty),
        ("#sead=1", LinkError::UnknownKey("sead".into())),
        ("#level=mild", LinkError::Level("mild".into())),
        ("#seed=1.5", LinkError::Seed("1.5".into())),
        ("#scenario=a&seed=1", LinkError::NotAlone("scenario".into())),
        ("#game=*", LinkError::Damaged),
        (&Link::Game(vec![0; (1 << 20) + 1]).code(), LinkError::TooLarge),
    ] {
        assert_eq!(Link::parse(link), Err(fault));
    }
}

#[test]
fn the_codes_of_the_first_release_of_the_page_still_open() {
    for code in include_str!("samples/codes-1.txt").lines() {
        match Link::parse(code).unwrap() {
            Link::Custom(text) => drop(adventure().read_scenario("it", &text).unwrap()),
            Link::Game(save) | Link::Replay(save) => {
                drop(Origin::save("it", save).open(&data()).unwrap())
            }
            other => assert_eq!(other.code(), code),
        }
    }
}
