//! Finds the main file of a source.
//!
//! A search of the workspace's text picks the files that might lead to it. Each is then assembled,
//! so only the assembler says what includes what.

use std::collections::{HashSet, VecDeque};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use crate::files::Files;
use crate::unit::{LeftOut, Recipe, Unit};

/// The extensions that are searched, besides the source's own.
const EXTENSIONS: [&str; 9] = ["s", "asm", "a", "a65", "inc", "i", "src", "tas", "tasm"];
/// Folders that are not searched, besides hidden ones.
const BUILD_FOLDERS: [&str; 2] = ["target", "node_modules"];
/// The limits of the search: names listed, bytes read, and files assembled. The nearest come first.
const MAX_NAMES: usize = 20_000;
const MAX_BYTES: usize = 32 << 20;
const MAX_CANDIDATES: usize = 64;
/// Without a workspace, this many folders are searched: the source's own and those above it.
const FOLDERS_WITHOUT_WORKSPACE: usize = 3;

/// The program that `source` is part of. If none includes it, that is the source alone.
pub(crate) fn program_of(files: &Files, source: &Path) -> Unit {
    let mut tried = Vec::new();
    for main in files.named() {
        let program = assemble_for(files, &main, source);
        if program.reads(source) {
            return program;
        }
        tried.push(program);
    }
    let others = candidates(files, source).into_iter();
    tried.extend(others.map(|main| assemble_for(files, &main, source)));

    let skipped: Vec<_> = tried.iter().flat_map(|one| one.skipped(files)).collect();
    let is_included = |main: &PathBuf| {
        let includes = |other: &Unit| other.recipe.main != *main && other.reads(main);
        tried.iter().any(includes) || skipped.iter().any(|(id, _)| id == main)
    };
    let tops = tried.iter().enumerate();
    let best = tops
        .filter(|(_, one)| one.reads(source) && !is_included(&one.recipe.main))
        .min_by_key(|(_, one)| (distance(source, &one.recipe.main), one.has_errors()));
    match best {
        Some((index, _)) => tried.swap_remove(index),
        None => left_out(files, source, tried).unwrap_or_else(|| first_variant(files, source)),
    }
}

/// A main file in its first variant.
pub(crate) fn first_variant(files: &Files, main: &Path) -> Unit {
    assemble_for(files, main, main)
}

/// A main file in the first variant that reads `source`, or else in the first.
fn assemble_for(files: &Files, main: &Path, source: &Path) -> Unit {
    let assemble = |variant| {
        let recipe = Recipe {
            main: main.to_owned(),
            variant: Rc::new(variant),
            left_out: None,
        };
        Unit::assemble(files, recipe)
    };
    let mut variants = files.host.variants(main).into_iter();
    let first = assemble(variants.next().unwrap_or_default());
    if first.reads(source) {
        return first;
    }
    let other = variants.map(assemble).find(|one| one.reads(source));
    other.unwrap_or(first)
}

/// If `programs` reach `source` only through a skipped `.include`, the file of that include, alone.
fn left_out(files: &Files, source: &Path, programs: Vec<Unit>) -> Option<Unit> {
    let mut waiting = VecDeque::from(programs);
    let mut seen = HashSet::new();
    while let Some(outer) = waiting.pop_front() {
        let mut skipped = outer.skipped(files);
        skipped.sort_by_key(|(id, _)| id != source);
        for (main, at) in skipped {
            if seen.len() == MAX_CANDIDATES || !seen.insert(main.clone()) {
                continue;
            }
            let mut variant = (*outer.recipe.variant).clone();
            let top = outer.recipe.main.parent();
            variant.folders.extend(top.map(Path::to_owned));
            let cause = LeftOut::Skipped(outer.shown(files, &at));
            let recipe = Recipe {
                main,
                variant: Rc::new(variant),
                left_out: outer.recipe.left_out.clone().or(Some(cause)),
            };
            let program = Unit::assemble(files, recipe);
            if program.reads(source) {
                return Some(program);
            }
            waiting.push_back(program);
        }
    }
    None
}

/// The files whose text suggests that they include `source`, or include one that does.
fn candidates(files: &Files, source: &Path) -> Vec<PathBuf> {
    let mut others = Vec::new();
    let mut bytes = 0;
    for id in neighbours(files, source) {
        let Ok(text) = files.text(&id) else { continue };
        let lines = text.lines().map(str::to_ascii_lowercase);
        let includes: String = lines.filter(|line| line.contains(".include")).collect();
        others.push((id, includes));
        bytes += text.bytes().len();
        if bytes > MAX_BYTES {
            break;
        }
    }
    let mut found = vec![source.to_owned()];
    let mut next = 0;
    while let Some(name) = found.get(next).and_then(|path| path.file_name()) {
        let name = name.to_string_lossy().to_ascii_lowercase();
        // A text argument could make any name.
        let mentions = |(_, lines): &mut (_, String)| lines.contains(&name) || lines.contains('@');
        found.extend(others.extract_if(.., mentions).map(|(id, _)| id));
        next += 1;
    }
    found.remove(0);
    found.sort_by_key(|id| distance(source, id));
    found.truncate(MAX_CANDIDATES);
    found
}

/// The other sources in the editor and in the workspace, the nearest first.
fn neighbours(files: &Files, source: &Path) -> Vec<PathBuf> {
    if !source.is_absolute() {
        return Vec::new();
    }
    let top = files.folder_of(source);
    let above = source.ancestors().skip(1).enumerate();
    let above = above.take_while(|&(count, folder)| match top {
        Some(top) => folder.starts_with(top),
        None => count < FOLDERS_WITHOUT_WORKSPACE,
    });
    // A library that lies outside the workspace is included from inside it.
    let folders = above.map(|(_, folder)| folder).chain(files.folders());
    let is_source = |path: &PathBuf| {
        let extension = path.extension();
        let is = |known| extension.is_some_and(|it| it.eq_ignore_ascii_case(known));
        extension == source.extension() || EXTENSIONS.into_iter().any(is)
    };
    let mut found: Vec<_> = files.open.keys().cloned().collect();
    let (mut seen, mut names) = (HashSet::new(), 0);
    for folder in folders {
        if !seen.insert(folder) {
            continue;
        }
        let enters = |inner: &Path| {
            let name = inner
                .file_name()
                .and_then(OsStr::to_str)
                .unwrap_or_default();
            let is_searched = !name.starts_with('.') && !BUILD_FOLDERS.contains(&name);
            is_searched && files.folder_of(folder).is_some() && !seen.contains(inner)
        };
        let paths = files.host.walk(folder, &enters, MAX_NAMES - names);
        names += paths.len();
        found.extend(
            paths
                .into_iter()
                .filter(is_source)
                .map(|path| files.host.canonical(&path)),
        );
    }
    found.retain(|id| id != source);
    found.sort_by_cached_key(|id| (distance(source, id), id.clone()));
    found.dedup();
    found
}

/// The steps up from one file to a folder that holds the other, and the steps down to it.
fn distance(from: &Path, to: &Path) -> (usize, usize) {
    let shared = from.iter().zip(to).take_while(|(a, b)| a == b).count();
    (from.iter().count() - shared, to.iter().count() - shared)
}
