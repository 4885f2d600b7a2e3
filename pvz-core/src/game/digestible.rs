use std::{collections::VecDeque, fmt, hash::Hasher};

use fnv::FnvHasher;

use crate::{Kind, ObjectId, Position};

/// A [fingerprint](crate::Game::digest) in the making.
pub struct Digest(pub(super) FnvHasher);

impl fmt::Debug for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Digest({:016x})", self.0.finish())
    }
}

/// A value that can go into a game's digest. Saves store digests, so unlike [`Hash`](std::hash::Hash),
/// this is the same on every platform and in every release.
///
/// ```
/// use pvz_core::{Digest, Digestible};
///
/// struct Loan {
///     owed: u32,
///     is_overdue: bool,
/// }
///
/// impl Digestible for Loan {
///     fn digest(&self, digest: &mut Digest) {
///         (self.owed, self.is_overdue).digest(digest);
///     }
/// }
/// ```
pub trait Digestible {
    /// Adds every part of the value.
    fn digest(&self, digest: &mut Digest);
}

macro_rules! digest_integers {
    ($($integer:ty),*) => {$(
        impl Digestible for $integer {
            fn digest(&self, digest: &mut Digest) {
                digest.0.write(&self.to_le_bytes());
            }
        }
    )*};
}

digest_integers!(u8, u16, u32, u64, i8, i16, i32, i64);

macro_rules! digest_tuples {
    ($(($($index:tt $part:ident),*)),*) => {$(
        impl<$($part: Digestible),*> Digestible for ($($part,)*) {
            fn digest(&self, _digest: &mut Digest) {
                $(self.$index.digest(_digest);)*
            }
        }
    )*};
}

digest_tuples!((), (0 A, 1 B), (0 A, 1 B, 2 C), (0 A, 1 B, 2 C, 3 D));

macro_rules! digest_as {
    ($($own:ty: |$value:ident| $stand_in:expr),* $(,)?) => {$(
        impl Digestible for $own {
            fn digest(&self, digest: &mut Digest) {
                let $value = self;
                $stand_in.digest(digest);
            }
        }
    )*};
}

digest_as! {
    bool: |flag| u8::from(*flag),
    usize: |number| (*number as u64),
    str: |text| text.as_bytes(),
    String: |text| text.as_bytes(),
    Kind: |kind| kind.name(),
    ObjectId: |id| id.get(),
    Position: |at| (at.col, at.row),
}

impl<T: Digestible + ?Sized> Digestible for &T {
    fn digest(&self, digest: &mut Digest) {
        T::digest(self, digest);
    }
}

impl<T: Digestible> Digestible for [T] {
    fn digest(&self, digest: &mut Digest) {
        self.len().digest(digest);
        self.iter().for_each(|item| item.digest(digest));
    }
}

impl<T: Digestible, const N: usize> Digestible for [T; N] {
    fn digest(&self, digest: &mut Digest) {
        self.as_slice().digest(digest);
    }
}

impl<T: Digestible> Digestible for Vec<T> {
    fn digest(&self, digest: &mut Digest) {
        self.as_slice().digest(digest);
    }
}

impl<T: Digestible> Digestible for VecDeque<T> {
    fn digest(&self, digest: &mut Digest) {
        self.iter().collect::<Vec<_>>().digest(digest);
    }
}

impl<T: Digestible> Digestible for Option<T> {
    fn digest(&self, digest: &mut Digest) {
        self.as_slice().digest(digest);
    }
}
