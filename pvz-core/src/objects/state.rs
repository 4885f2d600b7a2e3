use bytemuck::{CheckedBitPattern, NoUninit};

/// The bytes of private state in each object.
pub(crate) type Memory = [u8; 16];

/// What an object can remember: plain data of at most 16 bytes, which starts as its default.
///
/// Integers, `bool` and `()` will do. For a struct, add `#[repr(C)]` and derive
/// [`NoUninit`] and [`CheckedBitPattern`] from `bytemuck`. A larger type does not compile.
pub trait State: NoUninit + CheckedBitPattern + Default {}

impl<T: NoUninit + CheckedBitPattern + Default> State for T {}

pub(crate) fn decode<S: State>(memory: &Memory) -> S {
    const { assert!(size_of::<S>() <= size_of::<Memory>(), "an object's state is at most 16 bytes") };
    bytemuck::checked::try_pod_read_unaligned(&memory[..size_of::<S>()]).unwrap_or_default()
}

pub(crate) fn encode<S: State>(state: S, memory: &mut Memory) {
    const { assert!(size_of::<S>() <= size_of::<Memory>(), "an object's state is at most 16 bytes") };
    memory[..size_of::<S>()].copy_from_slice(bytemuck::bytes_of(&state));
}
