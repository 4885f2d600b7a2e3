use crate::{
    diagnosis::{Part, TextFault},
    grade::{
        Criterion, Probe, Shown,
        shown::{counter, number_of},
    },
    model::{Confirmed, Edition},
    transcript::{Board, Reason, Reply, Side},
};

/// The second command of each must be refused. Another use of it must be obeyed, since a program
/// that lacks a command refuses it too.
const BASIC: [(Reason, &str); 8] = [
    (Reason::Unknown, "a s 0 0; dance; wait 1"),
    (Reason::TooFew, "a s 0 0; a s 1; wait 1"),
    (Reason::TooMany, "a s 0 0; a s 2 2 2; wait 1"),
    (Reason::NoNumber, "a s 0 0; a s a b; wait 1"),
    (Reason::OffBoard, "a s 0 0; a s 8 0; wait 1"),
    (Reason::NoSuchPlant, "a s 0 0; a x 2 2; wait 1"),
    (Reason::Taken, "a s 0 0; a s 0 0; wait 1"),
    (Reason::TooPoor, "a s 0 0; a p 2 2; wait 1"),
];
const LATER: [(Reason, &str); 4] = [
    (Reason::HalfReset, "a s 0 0; r hard; wait 1; r hard 1"),
    (Reason::BadLevel, "a s 0 0; r tough 1; wait 1; r hard 1"),
    (Reason::NoSuchZombie, "a s 0 0; az x 5 2; wait 1; az z 5 2"),
    (Reason::NoSun, "a s 0 0; c 3 3; wait 6; c *"),
];
const CATCHES: Probe = Probe::quiet("cp s 0 0; cp s 0 1; wait 5; c *; c *; wait 1; c *");

pub fn criteria(edition: &Edition) -> Vec<Criterion> {
    let later = LATER.into_iter().filter(|_| !edition.is_basic);
    let mut all = Vec::new();
    for (reason, commands) in BASIC.into_iter().chain(later) {
        let (probe, what, confirmed) =
            (Probe::quiet(commands), reason.words(), edition.confirms(reason));
        if confirmed != Confirmed::Nothing {
            all.push(probe.same(format!("It refuses {what}, and plays on."), refuses));
        }
        if confirmed == Confirmed::ItsWords {
            let words = format!("The message for {what} is right.");
            all.push(probe.same(words, message).excused_by(&[TextFault::Refusal]));
        }
    }
    all.extend((!edition.is_basic).then(|| {
        CATCHES.same("It allows one catch in each cycle, and refuses a second.", |it| {
            [8, 9, 11].map(|turn| it.gain(turn, counter(Board::COINS)).map(i32::signum))
        })
    }));
    all
}

/// A program that refuses everything has the right message only by chance.
fn message(shown: &Shown) -> (Option<Reply>, Vec<String>) {
    (shown.at(1, |it| it.reply), shown.lines(2, Part::Message))
}

/// Whether the first command is obeyed, the second leaves no trace, and the rest are obeyed.
fn refuses(shown: &Shown) -> bool {
    let [_, planted, refused, rest @ .., _] = &shown.sights[..] else { return false };
    let Some(next) = rest.first() else { return false };
    let has_no_trace = number_of(Side::Plant)(next) == Some(1)
        && next.board.on(Side::Zombie).all(|it| it.col > 5)
        && !next.board.disputes(&planted.board, Board::COINS);
    refused.board == planted.board && rest.iter().all(|it| it.reply == Reply::Board) && has_no_trace
}
