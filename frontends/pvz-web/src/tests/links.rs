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
        Link::Start {
            rules: Some("a&b".into()),
            level: Level::Insane,
            seed: Some(i64::MIN),
            rank: 10,
        },
        Link::Start { rules: None, level: Level::Easy, seed: None, rank: 0 },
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
        ("#rank=-1", LinkError::Rank("-1".into())),
        ("#scenario=a&seed=1", LinkError::NotAlone("scenario".into())),
        ("#game=*", LinkError::Damaged),
        (&Link::Game(vec![0; (1 << 20) + 1]).code(), LinkError::TooLarge),
    ] {
        assert_eq!(Link::parse(link), Err(fault));
    }
}

#[test]
fn the_codes_of_each_release_still_open() {
    let samples = [include_str!("samples/codes-1.txt"), include_str!("samples/codes-2.txt")];
    for code in samples.into_iter().flat_map(str::lines) {
        match Link::parse(code).unwrap() {
            Link::Custom(text) => drop(adventure().read_scenario("it", &text).unwrap()),
            Link::Game(save) | Link::Replay(save) => {
                drop(Origin::save("it", save).open(&data()).unwrap())
            }
            other => assert_eq!(other.code(), code),
        }
    }
}

#[test]
fn what_a_chat_does_to_a_link_or_a_code_is_undone() {
    let start =
        Link::Start { rules: Some("siege".into()), level: Level::Hard, seed: Some(-360), rank: 3 };
    let saves = (0..64).map(|length| Link::Game((0..length).collect()));
    for link in saves.chain([start, Link::Scenario("first-day".into())]) {
        for text in [link.code(), format!("https://example.org/pvz/?from=me#{link}")] {
            for sent in [
                format!("{text}."),
                format!("(see {text})"),
                format!("`{text}`"),
                format!("```\n{text}\n```"),
                format!("*{text}*!"),
                format!("<{text}>"),
                format!("“{text}”。"),
                format!("[{text}]({text})"),
                format!("My #1 in pvz: try {text} and tell me, 2 stars & par = 3"),
                text.replace('&', "&amp;"),
                text.replace('=', "%3D"),
                text.replace('=', "%3d").replace('&', "%26").replace('#', "%23"),
                text.replace("pvz:", "Pvz:").replace("rules", "Rules"),
                text.replace('_', "\\_"),
            ] {
                assert_eq!(Link::parse(&sent).as_ref(), Ok(&link), "{sent}");
            }
        }
    }
}

#[test]
fn a_gap_anywhere_in_a_new_games_code_is_closed() {
    let link =
        Link::Start { rules: Some("siege".into()), level: Level::Hard, seed: Some(-360), rank: 0 };
    let code = link.code();
    for at in "pvz:".len()..code.len() {
        let broken = format!("{}\n{}", &code[..at], &code[at..]);
        assert_eq!(Link::parse(&broken).as_ref(), Ok(&link), "{broken}");
    }
}
