//! Transcripts, as a student's program may print them.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    _ = pvz_check::read_transcript(bytes);
    let (one, other) = bytes.split_at(bytes.len() / 2);
    let (one, other) = (pvz_commands::decode(one).0, pvz_commands::decode(other).0);
    let mismatch = pvz_check::Mismatch::find(&one, &other);
    assert_eq!(mismatch.map(|it| it.to_string()).is_none(), one == other);
});
