//! `fusebook export`: a manual as one file.

use std::fs;
use std::path::PathBuf;

use fusebook_engine::{RuleBook, RuleSeed, read_typed_seed};

use crate::Outcome;
use crate::embedded::EMBEDDED;
use crate::output::print;

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// The manual's rule seed
    #[arg(value_parser = read_typed_seed, allow_negative_numbers = true)]
    seed: RuleSeed,
    /// The file to write [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub(crate) fn run(args: &Args) -> Outcome {
    let page = fusebook_pages::export(&RuleBook::for_seed(args.seed)?, EMBEDDED.export_css);
    if let Some(path) = &args.output {
        return fs::write(path, page)
            .map_err(|error| format!("cannot write {}: {error}", path.display()).into());
    }
    print(&page)
}
