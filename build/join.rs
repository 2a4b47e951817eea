//! Joins an ES module and all that it imports into one file.
//!
//! Each module becomes a function that runs once, after those that it imports, and returns its
//! exports. Only the plain forms of `import` and `export` are known, and any other stops the build.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use crate::Result;

/// What may follow `export`. A `let` may not, since an importer would not see it change.
const DECLARATIONS: [&str; 4] = ["const ", "function ", "async function ", "class "];

pub(crate) fn with_imports(entry: &Path) -> Result<String> {
    let mut joined = Joined::default();
    joined.add(entry, &[])?;
    Ok(joined.code)
}

#[derive(Default)]
struct Joined {
    code: String,
    /// The modules so far. The exports of each are in a constant that is named for its place here.
    modules: Vec<PathBuf>,
}

impl Joined {
    /// Adds a module unless it is there already, and gives its place.
    fn add(&mut self, path: &Path, importers: &[PathBuf]) -> Result<usize> {
        let path = path.canonicalize().map_err(|error| format!("{}: {error}", path.display()))?;
        if let Some(place) = self.modules.iter().position(|module| *module == path) {
            return Ok(place);
        }
        if importers.contains(&path) {
            return Err(format!("{} imports itself by way of others", path.display()).into());
        }
        let importers = [importers, std::slice::from_ref(&path)].concat();

        let (mut body, mut exports) = (String::new(), Vec::new());
        let source = fs::read_to_string(&path)?;
        for line in source.lines() {
            let unknown = || format!("{}: cannot join `{line}`", path.display());
            if let Some(rest) = line.strip_prefix("import ") {
                let (names, file) = import(rest).ok_or_else(unknown)?;
                let place = self.add(&path.with_file_name(file), &importers)?;
                writeln!(body, "const {names} = ${place};")?;
            } else if let Some(declaration) = line.strip_prefix("export ") {
                exports.push(declared_name(declaration).ok_or_else(unknown)?);
                writeln!(body, "{declaration}")?;
            } else {
                writeln!(body, "{line}")?;
            }
        }
        let (place, exports) = (self.modules.len(), exports.join(", "));
        writeln!(self.code, "const ${place} = (() => {{\n{body}return {{ {exports} }};\n}})();")?;
        self.modules.push(path);
        Ok(place)
    }
}

/// The names, in their braces, and the file of `{ a, b } from "./file.js";` or `"./file.js";`.
fn import(rest: &str) -> Option<(&str, &str)> {
    let (names, file) = rest.split_once(" from ").unwrap_or(("{}", rest));
    let file = file.strip_prefix('"')?.strip_suffix("\";")?;
    (names.starts_with('{') && !names.contains(" as ")).then_some((names, file))
}

fn declared_name(declaration: &str) -> Option<&str> {
    let rest = DECLARATIONS.iter().find_map(|kind| declaration.strip_prefix(kind))?;
    rest.split([' ', '(']).next().filter(|name| name.starts_with(char::is_alphabetic))
}
