//! `play_passed` and `--forgive`.

use crate::{Desk, naive};

const LABEL: &str = "Sun coins:=>Monedas";

/// The cases of six that pass, and those whose play does.
fn passed(flags: &str, faults: &str) -> [u64; 2] {
    let flags = format!("--rules course-3 --games 6 --json {flags}");
    let json = Desk::new().check(&flags, &naive(&format!("course-3 '{faults}'"))).json();
    ["passed", "play_passed"].map(|field| json["submissions"][0][field].as_u64().unwrap())
}

#[test]
fn a_wrong_label_costs_no_play_and_hides_no_wrong_figure() {
    assert_eq!(passed("", LABEL), [0, 6]);
    assert_eq!(passed("", &format!("{LABEL},|=>│,Game over=>Fin,Zombies win=>Ñam")), [0, 6]);
    assert_eq!(passed("", &format!("{LABEL},count-coins")), [0, 0]);
    assert_eq!(passed("", "no-score-line"), [0, 0]);
}

#[test]
fn a_forgiven_cause_fails_no_case_and_hides_no_other() {
    assert_eq!(passed("--forgive status-lines", LABEL), [6, 6]);
    assert_eq!(passed("--forgive status-lines", &format!("{LABEL},trim")), [0, 6]);
    let both = "--forgive status-lines,sun-row-first";
    assert_eq!(passed(both, &format!("{LABEL},sun-row-first")), [6, 6]);
    assert_eq!(passed(both, &format!("{LABEL},sun-row-first,step-late")), [0, 0]);
}

#[test]
fn what_is_forgiven_is_said_and_what_cannot_be_is_refused() {
    let check = |cause: &str| {
        Desk::new().check(
            &format!("--rules course-2 --games 1 --forgive {cause}"),
            &naive("course-2 trim"),
        )
    };
    check("trailing-space").expect(0, &["forgiving trailing-space."]);
    check("help").expect(1, &["The boards, figures and ending are right in 1 case."]);
    for cause in ["crash", "zombies", "not-refused", "labels"] {
        check(cause).expect(2, &[cause, "is no cause that can be forgiven"]);
    }
}
