//! Whether a class can share a JVM with other runs, going by what its constant pool refers to.
//!
//! Only what is known to leave nothing behind is accepted. So threads, properties, reflection and
//! all that a later Java adds to `System` get a JVM for each case.

use super::{hosts, zip::Files};

/// Packages that have no state between runs, but for what [`DOUBTFUL_CLASSES`] and
/// [`DOUBTFUL_MEMBERS`] name, and for the default locale, which the host restores.
const PLAIN_PACKAGES: &[&str] = &[
    "java/io",
    "java/lang",
    "java/lang/runtime",
    "java/math",
    "java/nio/charset",
    "java/nio/file",
    "java/text",
    "java/time",
    "java/time/format",
    "java/util",
    "java/util/concurrent/atomic",
    "java/util/function",
    "java/util/random",
    "java/util/regex",
    "java/util/stream",
];

/// Beginnings of names.
const DOUBTFUL_CLASSES: &[&str] = &[
    "java/io/Console",
    "java/io/FileDescriptor",
    "java/io/Object",
    "java/io/Piped",
    "java/lang/Class",
    "java/lang/IO",
    "java/lang/Module",
    "java/lang/Package",
    "java/lang/Process",
    "java/lang/Runtime",
    "java/lang/SecurityManager",
    "java/lang/StackWalker",
    "java/lang/System",
    "java/lang/Thread",
    "java/nio/file/FileSystem",
    "java/nio/file/Watch",
    "java/util/ResourceBundle",
    "java/util/ServiceLoader",
    "java/util/SimpleTimeZone",
    "java/util/TimeZone",
    "java/util/Timer",
];

/// Of any class, since they are inherited and overridden.
const DOUBTFUL_MEMBERS: &[&str] = &[
    "deleteOnExit",
    "finalize",
    "getChannel",
    "getStackTrace",
    "mapConcurrent",
    "parallel",
    "parallelStream",
];

/// What is plain after all, in classes that are not otherwise.
const PLAIN_MEMBERS: &[(&str, &[&str])] = &[
    ("java/lang/Class", &["cast", "desiredAssertionStatus", "isInstance"]),
    ("java/lang/Class", &["getCanonicalName", "getName", "getSimpleName", "toString"]),
    ("java/lang/System", &["in", "out", "err", "setIn", "setOut", "setErr", "exit"]),
    ("java/lang/System", &["arraycopy", "currentTimeMillis", "nanoTime", "identityHashCode"]),
    ("java/lang/System", &["getProperty", "getenv", "lineSeparator"]),
    ("java/lang/Thread", &["sleep"]),
    ("java/lang/invoke/LambdaMetafactory", &["metafactory", "altMetafactory"]),
    ("java/lang/invoke/ConstantBootstraps", &["invoke"]),
    ("java/lang/constant/ClassDesc", &["of"]),
];

enum Constant<'a> {
    Text(&'a [u8]),
    Class(u16),
    /// A field or a method, with where in the file its class is given.
    Member {
        place: usize,
        class: u16,
        signature: u16,
    },
    Signature(u16),
    Other,
}

struct Pool<'a> {
    constants: Vec<Constant<'a>>,
    /// Where it ends in the file.
    end: usize,
}

/// One of a program's `classes` as a host must load it, with `System.exit` turned into the host's
/// own. There is none if it cannot be hosted.
pub(super) fn hosted(code: &[u8], classes: &Files) -> Option<Vec<u8>> {
    let pool = Pool::read(code)?;
    let mut hosted = code[..pool.end].to_owned();
    let count = u16::try_from(pool.constants.len() + 2).ok()?;
    for constant in &pool.constants {
        match *constant {
            Constant::Text(text) if is_doubtful(text) => return None,
            Constant::Member { place, class, signature } => {
                let (class, name) = (pool.name(class)?, pool.name(signature)?);
                if !classes.contains_key(&format!("{class}.class")) && !is_plain(class, name) {
                    return None;
                } else if (class, name) == ("java/lang/System", "exit") {
                    hosted[place..place + 2].copy_from_slice(&(count - 1).to_be_bytes());
                }
            }
            _ => {}
        }
    }
    // Two constants are added: the host's name, and its class.
    hosted[8..10].copy_from_slice(&count.to_be_bytes());
    let [length, name] = [hosts::CLASS.len() as u16, count - 2].map(u16::to_be_bytes);
    let added = [&[1][..], &length, hosts::CLASS.as_bytes(), &[7], &name];
    Some([&hosted, &added.concat(), &code[pool.end..]].concat())
}

fn is_doubtful(text: &[u8]) -> bool {
    // These paths lead to the host's own streams.
    let is_device = text.starts_with(b"/dev/") || text.starts_with(b"/proc/");
    is_device || DOUBTFUL_MEMBERS.iter().any(|name| text == name.as_bytes())
}

fn is_plain(class: &str, member: &str) -> bool {
    let package = class.rsplit_once('/').map_or("", |(package, _)| package);
    let is_doubtful = DOUBTFUL_CLASSES.iter().any(|start| class.starts_with(start));
    class.starts_with('[')
        || (PLAIN_PACKAGES.contains(&package) && (!is_doubtful || class.ends_with("Exception")))
        || PLAIN_MEMBERS.iter().any(|(owner, members)| *owner == class && members.contains(&member))
}

impl<'a> Pool<'a> {
    /// As in section 4.4 of the JVM's specification.
    fn read(code: &'a [u8]) -> Option<Self> {
        let number = |at: usize| Some(u16::from_be_bytes(*code.get(at..)?.first_chunk()?));
        let (mut constants, mut end) = (vec![Constant::Other], 10);
        while constants.len() < number(8)?.into() {
            let (tag, place) = (*code.get(end)?, end + 1);
            let first = number(place)?;
            let (constant, size) = match tag {
                1 => {
                    let text = code.get(place + 2..)?.get(..first.into())?;
                    (Constant::Text(text), 2 + text.len())
                }
                7 => (Constant::Class(first), 2),
                9..=11 => {
                    (Constant::Member { place, class: first, signature: number(place + 2)? }, 4)
                }
                12 => (Constant::Signature(first), 4),
                8 | 16 => (Constant::Other, 2),
                15 => (Constant::Other, 3),
                3 | 4 | 17 | 18 => (Constant::Other, 4),
                // A long or a double counts as two.
                5 | 6 => {
                    constants.push(Constant::Other);
                    (Constant::Other, 8)
                }
                _ => return None,
            };
            constants.push(constant);
            end = place + size;
        }
        (end <= code.len()).then_some(Self { constants, end })
    }

    /// Of a class or a member.
    fn name(&self, index: u16) -> Option<&'a str> {
        let constant = |index: u16| self.constants.get(usize::from(index));
        let (Constant::Class(name) | Constant::Signature(name)) = *constant(index)? else {
            return None;
        };
        let Constant::Text(text) = *constant(name)? else { return None };
        str::from_utf8(text).ok()
    }
}
