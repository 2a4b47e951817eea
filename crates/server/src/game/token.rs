//! Unguessable names.

use std::fmt;
use std::str::FromStr;

/// 128 bits from the system.
pub(crate) fn random() -> u128 {
    let mut bytes = [0; 16];
    // Linked statically to glibc, `getrandom` needs /dev/urandom, which an empty root lacks.
    #[cfg(target_os = "linux")]
    let filled = rustix::io::retry_on_intr(|| {
        rustix::rand::getrandom(&mut bytes, rustix::rand::GetRandomFlags::empty())
    })
    .is_ok_and(|count| count == bytes.len());
    #[cfg(not(target_os = "linux"))]
    let filled = getrandom::fill(&mut bytes).is_ok();
    assert!(filled, "the system gives no random numbers");
    u128::from_be_bytes(bytes)
}

/// Whoever knows a token holds its round or seat. It has no `Debug`, so that it is not logged.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Token([u8; 16]);

impl Token {
    pub(super) fn new() -> Self {
        Self(random().to_be_bytes())
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

impl FromStr for Token {
    type Err = hex::FromHexError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        hex::FromHex::from_hex(text).map(Self)
    }
}
