//! Build.

fn main() {}
