//! `green64 tables`: writes or checks the generated lookup tables.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use green64_life_build::tables::TableFile;
use green64_life_model::Rule;

use crate::files::{Force, Kind, Outputs};
use crate::life::figures::quoted;

/// Write the C64 program's lookup tables and charset, as commented assembly
#[derive(clap::Args)]
#[command(after_help = "Examples:
  green64 tables --check
  green64 tables --rule B36/S23 --out highlife-tables")]
pub(crate) struct Args {
    /// Any B/S rule without B0 [default: B3/S23]
    #[arg(long)]
    rule: Option<String>,

    /// The folder, which any rule but B3/S23 needs [default: tables]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,

    /// Write nothing, and fail if a file is missing or stale
    #[arg(long)]
    check: bool,

    #[command(flatten)]
    force: Force,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let rule = args.rule.as_deref().map_or(Ok(Rule::CONWAY), str::parse)?;
    if rule != Rule::CONWAY && args.out.is_none() && !args.check {
        let message =
            format!("tables/ is for B3/S23; name another folder for {rule} with --out DIR");
        crate::terminal::wrong_usage("tables", message);
    }
    let folder = args.out.as_deref().unwrap_or(Path::new("tables"));
    let tables = green64_life_build::tables::generate(rule);
    if args.check {
        check(&tables, rule, folder)?;
        return Ok(out!("{} is up to date for {rule}", folder.display())?);
    }
    let mut outputs = Outputs::from(args.force);
    for table in &tables {
        outputs.add(&folder.join(table.name), Kind::Table, table.text.as_bytes())?;
    }
    outputs.commit()?;
    Ok(out!(
        "wrote {} files for {rule} to {}",
        tables.len(),
        folder.display()
    )?)
}

fn check(tables: &[TableFile], rule: Rule, folder: &Path) -> Result<()> {
    let mut faults = String::new();
    for table in tables {
        let path = folder.join(table.name);
        let fault = match fs::read(&path) {
            Ok(found) if found == table.text.as_bytes() => continue,
            Ok(_) => "stale",
            Err(error) if error.kind() == ErrorKind::NotFound => "missing",
            Err(error) => {
                return Err(error).with_context(|| format!("cannot read {}", path.display()));
            }
        };
        faults += &format!("\n  {} is {fault}", path.display());
    }
    if !faults.is_empty() {
        let folder = quoted(folder);
        bail!(
            "the tables are not those of {rule}:{faults}\n\
             Write them with: green64 tables --rule {rule} --out {folder}"
        );
    }
    Ok(())
}
