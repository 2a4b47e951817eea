//! The shape of what the binary's build script prepares.

/// Everything that is rendered, hashed and compressed at build time.
#[derive(Debug)]
pub struct Embedded {
    /// The address under which `files` are served. It ends in a hash of them all.
    pub assets: &'static str,
    /// The static files by their paths, sorted.
    pub files: &'static [(&'static str, File)],
    /// The pages of each language.
    pub pages: &'static [Pages],
    /// The styles that an exported manual carries inside it.
    pub export_css: &'static str,
}

/// One language's pages that never change.
#[derive(Debug)]
pub struct Pages {
    /// The language's code.
    pub language: &'static str,
    /// The home page.
    pub home: File,
    /// Manual 1.
    pub standard_manual: File,
}

/// One file in each content coding.
#[derive(Debug)]
pub struct File {
    /// Its `Content-Type`.
    pub content_type: &'static str,
    /// The file as it is.
    pub identity: Variant,
    /// The file in gzip.
    pub gzip: Variant,
    /// The file in Brotli.
    pub brotli: Variant,
}

/// A file in one content coding.
#[derive(Debug)]
pub struct Variant {
    /// A hash of the bytes, in quotes.
    pub etag: &'static str,
    /// The body to send.
    pub bytes: &'static [u8],
}

impl Embedded {
    /// The static file with a path such as `manual/find.js`.
    pub(crate) fn file(&self, path: &str) -> Option<&File> {
        let place = self.files.binary_search_by_key(&path, |(path, _)| path).ok()?;
        Some(&self.files[place].1)
    }
}
