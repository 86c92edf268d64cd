//! The builds of the Life program, so that its sources work in an editor as they are.
//!
//! `life.s` includes one engine and one shell, and files that `green64 build` computes. Each choice
//! of engine and shell is a variant, so every source is part of some build.

use std::cell::OnceCell;
use std::path::Path;

use green64_life_build::{Download, Engine, Request, generated};
use green64_lsp::Variant;

use crate::life::options::LifeOptions;

/// The variants, computed on first use.
#[derive(Default)]
pub(crate) struct Builds {
    program: OnceCell<Vec<Variant>>,
    download: OnceCell<Option<Variant>>,
}

impl Builds {
    /// None, unless `main` is a main file of a checkout, or of a folder that `export-src` wrote.
    pub(crate) fn variants(&self, main: &Path) -> Vec<Variant> {
        let mut tops = main.ancestors().skip(1).take(2);
        match tops.find(|top| top.join("engines").is_dir()) {
            Some(top) if main == top.join("life.s") => self.of_program(top),
            Some(top) if main.starts_with(top.join("download")) => {
                let build = self.download.get_or_init(download);
                let mut build = build.clone().unwrap_or_default();
                build.folders.push(top.to_owned());
                vec![build]
            }
            _ => Vec::new(),
        }
    }

    fn of_program(&self, top: &Path) -> Vec<Variant> {
        // Tables on disk come first: the editor can open them, and they match these sources.
        let checkout = top.parent().filter(|_| top.ends_with("asm-src"));
        let is_saved = |name: &str| {
            let mut folders = [top].into_iter().chain(checkout);
            name.starts_with("tables/") && folders.any(|folder| folder.join(name).is_file())
        };
        let builds = self.program.get_or_init(builds).iter().cloned();
        let builds = builds.map(|mut build| {
            build.supplied.retain(|(name, _)| !is_saved(name));
            build.folders.extend(checkout.map(Path::to_owned));
            build
        });
        let as_it_stands = top.join("build/config.s").is_file().then(Variant::default);
        as_it_stands.into_iter().chain(builds).collect()
    }
}

/// Every engine with the default pattern, the plain build first, and last the download's.
fn builds() -> Vec<Variant> {
    let Ok((_, input)) = LifeOptions::default().choose() else {
        return Vec::new();
    };
    let build = |engine: Engine, bare: bool| {
        let request = Request {
            engine: Some(engine),
            ..Request::default()
        };
        let mut config = request.resolve(&input.pattern).ok()?;
        config.bare = bare;
        let mut variant = Variant::default();
        let shell = if bare { " --bare" } else { "" };
        variant.name = format!("green64 build --engine {engine}{shell}");
        let files = generated(&config).into_iter();
        variant.supplied = files.map(|(name, text)| (name, text.into())).collect();
        Some(variant)
    };
    let with_shell = |bare| Engine::ALL.iter().filter_map(move |&it| build(it, bare));
    let in_download = build(Engine::Fast, false).map(|variant| Variant {
        name: "green64 build --download".to_owned(),
        defines: Download::field_options(1).defines,
        ..variant
    });
    let alone = [false, true].into_iter().flat_map(with_shell);
    alone.chain(in_download).collect()
}

/// The download's title and loaders, with the programs that they include as this binary builds them.
fn download() -> Option<Variant> {
    let embedded = LifeOptions::default().sources;
    Some(Variant {
        name: "green64 build --download".to_owned(),
        supplied: Download::supplies(&mut *embedded.provider()).ok()?,
        ..Variant::default()
    })
}
