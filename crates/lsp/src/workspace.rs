//! The programs that the open files are part of, kept up to date.
//!
//! An open file belongs to the first program that reads it. A program is kept while a file belongs
//! to it or the settings name it, so memory depends only on what is open.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::{Duration, Instant};

use crate::discover;
use crate::files::Files;
use crate::unit::{LeftOut, Recipe, Unit};

/// What has happened since the programs were last brought up to date.
#[derive(Default)]
pub(crate) struct Changes {
    /// The files that were typed in.
    pub edited: BTreeSet<PathBuf>,
    /// Any other file may differ too.
    pub contents: bool,
    /// Files were saved, added or removed, so one that had no main file may now have one.
    pub layout: bool,
}

pub(crate) struct Workspace<'a> {
    pub files: Files<'a>,
    pub programs: Vec<Unit>,
}

impl Workspace<'_> {
    /// Gives the main file of each program that it had to assemble, and the time that took.
    pub(crate) fn update(&mut self, changes: &Changes) -> Vec<(PathBuf, Duration)> {
        let Workspace { files, programs } = self;
        let mut work = Vec::new();
        let mut timed = |assemble: &dyn Fn() -> Unit| {
            let start = Instant::now();
            let program = assemble();
            work.push((program.recipe.main.clone(), start.elapsed()));
            program
        };
        if changes.layout {
            let may_have_main = |one: &Unit| {
                let is_alone = files.open.contains_key(&one.recipe.main);
                one.recipe.left_out.is_some() || is_alone && one.has_errors()
            };
            programs.retain(|one| !may_have_main(one));
        }
        // A half-typed line can hide the includes after it. No new main file is sought for those.
        let mut cut_off = BTreeMap::new();
        for program in programs.iter_mut() {
            let is_edited = changes.edited.iter().any(|id| program.reads(id));
            if is_edited || changes.contents && !program.is_current(files) {
                let new = timed(&|| Unit::assemble(files, program.recipe.clone()));
                if new.has_errors() && new.recipe.left_out.is_none() {
                    let parts = files.open.keys().filter(|id| program.reads(id));
                    cut_off.extend(parts.map(|id| (id, new.recipe.main.clone())));
                }
                *program = new;
            }
        }
        let wrong = programs.iter().filter(|one| one.has_errors());
        let wrong: Vec<_> = wrong.map(|one| one.recipe.main.clone()).collect();
        programs.retain(|one| match &one.recipe.left_out {
            Some(LeftOut::ByError(main)) => wrong.contains(main),
            _ => true,
        });
        let named = files.named();
        for main in &named {
            if !programs.iter().any(|one| one.recipe.main == *main) {
                programs.push(timed(&|| discover::first_variant(files, main)));
            }
        }
        for id in files.open.keys() {
            if !programs.iter().any(|one| one.reads(id)) {
                programs.push(timed(&|| match cut_off.get(id) {
                    Some(main) => Unit::assemble(files, cut_off_from(main, id)),
                    None => discover::program_of(files, id),
                }));
            }
        }
        self.keep_those_in_use(&named);
        work
    }

    fn keep_those_in_use(&mut self, named: &[PathBuf]) {
        // A file that was assembled alone is dropped once another program includes it.
        let rank = |one: &Unit| {
            let main = &one.recipe.main;
            let includes = |other: &Unit| other.recipe.main != *main && other.reads(main);
            let is_included = self.programs.iter().any(includes);
            let is_left_out = one.recipe.left_out.is_some();
            (!named.contains(main), is_left_out, is_included)
        };
        let ranks: Vec<_> = self.programs.iter().map(rank).collect();
        let mut ranked: Vec<_> = ranks.into_iter().zip(self.programs.drain(..)).collect();
        ranked.sort_by_key(|&(rank, _)| rank);

        let mut waiting: Vec<&PathBuf> = self.files.open.keys().chain(named).collect();
        for (_, program) in ranked {
            let before = waiting.len();
            let is_main = |id: &PathBuf| program.recipe.main == *id;
            waiting.retain(|id| !is_main(id) && (named.contains(id) || !program.reads(id)));
            if waiting.len() < before {
                self.programs.push(program);
            }
        }
    }
}

fn cut_off_from(main: &Path, part: &Path) -> Recipe {
    Recipe {
        main: part.to_owned(),
        variant: Rc::default(),
        left_out: Some(LeftOut::ByError(main.to_owned())),
    }
}
