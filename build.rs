//! Renders the home page and manual 1 in each language, joins a manual's scripts, and hashes and
//! compresses all these and `static/`.
//!
//! The result is `embedded.rs`, one expression of the type `fusebook_server::Embedded`.

#[path = "build/join.rs"]
mod join;

use std::fmt::Write as _;
use std::io::Write as _;
use std::path::{Path, PathBuf};
use std::{env, fs};

use fusebook_engine::RuleBook;
use fusebook_pages::{EXPORT_STYLES, Language, Site};
use libdeflater::{CompressionLvl, Compressor};
use sha2::{Digest, Sha256};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const STATIC: &str = "static";
/// The scripts that are served with all their imports inside them, so that a phone's first visit
/// needs one round of requests. A page that has one of these must have no other module.
const JOINED: [&str; 2] = ["manual.js", "packet.js"];

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed={STATIC}");
    let out =
        Out { folder: env::var("OUT_DIR")?.into(), release: env::var("PROFILE")? == "release" };

    let mut sources = Vec::new();
    collect(Path::new(STATIC), "", &mut sources)?;
    for name in JOINED {
        sources.retain(|(other, _)| other != name);
        let joined = join::with_imports(&Path::new(STATIC).join(name))?;
        sources.push((name.to_owned(), without_comments(&joined).into_bytes()));
    }
    let export_css = EXPORT_STYLES
        .iter()
        .map(|name| Ok(without_comments(&fs::read_to_string(Path::new(STATIC).join(name))?)))
        .collect::<Result<String>>()?;
    sources.push(("manual-styles.css".to_owned(), export_css.clone().into_bytes()));
    for language in Language::all() {
        let module = format!("export default {};", language.search_words());
        sources.push((format!("manual/vocabulary/{}.js", language.tag()), module.into_bytes()));
    }
    sources.sort();

    // One hash for all files lets an ES module import its neighbors by relative address.
    let mut listing = String::new();
    let mut files = String::new();
    for (name, bytes) in &sources {
        writeln!(listing, "{} {name}", fingerprint(bytes))?;
        writeln!(files, "({name:?}, {}),", out.file(name, bytes)?)?;
    }
    let assets = &*format!("/static/{}", fingerprint(listing.as_bytes())).leak();

    let mut pages = String::new();
    for &language in Language::served() {
        let (site, code) = (Site { assets, language, ..Site::bare() }, language.code());
        let home = out.file("home.html", site.home().as_bytes())?;
        let manual = out.file("manual.html", site.manual(&RuleBook::standard()).as_bytes())?;
        writeln!(
            pages,
            "Pages {{ language: {code:?}, home: {home}, standard_manual: {manual} }},"
        )?;
    }

    let code = format!(
        "Embedded {{ assets: {assets:?}, files: &[{files}], pages: &[{pages}], \
         export_css: {export_css:?} }}"
    );
    Ok(fs::write(out.folder.join("embedded.rs"), code)?)
}

/// Adds the name and the bytes of every file under `folder`, but for hidden ones and backups.
fn collect(folder: &Path, prefix: &str, found: &mut Vec<(String, Vec<u8>)>) -> Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') || name.ends_with('~') {
            continue;
        }
        if entry.path().is_dir() {
            collect(&entry.path(), &format!("{prefix}{name}/"), found)?;
        } else if entry.path().extension().is_some_and(|kind| kind == "css" || kind == "js") {
            let code = without_comments(&fs::read_to_string(entry.path())?);
            found.push((format!("{prefix}{name}"), code.into_bytes()));
        } else {
            found.push((format!("{prefix}{name}"), fs::read(entry.path())?));
        }
    }
    Ok(())
}

/// CSS or JavaScript without its indentation and the comments that start a line, so that explaining
/// the code costs a phone nothing. Every line keeps its number, for a browser's error messages.
fn without_comments(code: &str) -> String {
    let mut kept = String::new();
    let mut in_comment = false;
    for mut line in code.lines().map(str::trim_start) {
        if in_comment || line.starts_with("/*") {
            let after = line.split_once("*/").map(|(_, after)| after);
            in_comment = after.is_none();
            line = after.unwrap_or_default();
        }
        if !line.starts_with("//") {
            kept.push_str(line);
        }
        kept.push('\n');
    }
    kept
}

fn fingerprint(bytes: &[u8]) -> String {
    hex::encode(&Sha256::digest(bytes)[..8])
}

fn content_type(name: &str) -> Result<&'static str> {
    Ok(match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        Some("ts" | "txt") => "text/plain; charset=utf-8",
        Some("woff2") => "font/woff2",
        _ => return Err(format!("build.rs knows no content type for {STATIC}/{name}").into()),
    })
}

/// Cargo's folder for this script's output.
struct Out {
    folder: PathBuf,
    release: bool,
}

impl Out {
    /// Stores a file in each content coding, and returns the code of its `File`.
    fn file(&self, name: &str, bytes: &[u8]) -> Result<String> {
        let mut compressor = Compressor::new(CompressionLvl::best());
        let mut gzip = vec![0; compressor.gzip_compress_bound(bytes.len())];
        let length = compressor.gzip_compress(bytes, &mut gzip)?;

        // Brotli's best quality takes seconds, which only a release is worth.
        let quality = if self.release { 11 } else { 6 };
        let mut brotli = brotli::CompressorWriter::new(Vec::new(), 4096, quality, 20);
        brotli.write_all(bytes)?;

        Ok(format!(
            "File {{ content_type: {:?}, identity: {}, gzip: {}, brotli: {} }}",
            content_type(name)?,
            self.variant(bytes)?,
            self.variant(&gzip[..length])?,
            self.variant(&brotli.into_inner())?,
        ))
    }

    fn variant(&self, bytes: &[u8]) -> Result<String> {
        let hash = fingerprint(bytes);
        fs::write(self.folder.join(&hash), bytes)?;
        let etag = format!("\"{hash}\"");
        Ok(format!("Variant {{ etag: {etag:?}, bytes: include_bytes!({hash:?}) }}"))
    }
}
