//! How long the prompt takes to answer a key, from the key to the last byte of the answer.

#[cfg(unix)]
mod keys;

fn main() {
    #[cfg(unix)]
    keys::measure();
}
