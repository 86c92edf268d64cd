//! A program together with what is known of its names and its source.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use green64_asm::{Assembly, SymbolKind};
use green64_c64::{Cartridge, Machine, Prg, PrgError, StartError};
use indexmap::IndexMap;

use crate::expression::{self, Expression, ExpressionError, Order};
use crate::source::Source;

/// A PRG, with its labels and source lines if they are known.
#[derive(Clone, Debug)]
pub struct Program {
    prg: Prg,
    /// The cartridge of which `prg` is the first bank.
    cartridge: Option<Cartridge>,
    symbols: IndexMap<String, i64>,
    /// The best name for each labelled address.
    labels: BTreeMap<u16, String>,
    /// The same, with the constants that instructions use as addresses.
    places: BTreeMap<u16, String>,
    source: Source,
}

impl Program {
    /// A program with all that the assembler knows of it.
    pub fn from_assembly(assembly: &Assembly) -> Result<Self, PrgError> {
        let mut program = Self::from_prg(Prg::parse(&assembly.prg())?, Vec::new());
        for symbol in assembly.symbols() {
            program.symbols.insert(symbol.path.clone(), symbol.value);
            match (symbol.kind, symbol.address()) {
                (SymbolKind::Label, Some(address)) => program.add_label(address, &symbol.path),
                (SymbolKind::Constant, Some(address)) if symbol.is_operand => {
                    program.places.insert(address, symbol.path.clone());
                }
                _ => {}
            }
        }
        program.places.extend(program.labels.clone());
        program.source = Source::new(assembly);
        Ok(program)
    }

    /// A program with only its labels, such as [`read_labels`](crate::read_labels) gives.
    pub fn from_prg(prg: Prg, labels: Vec<(String, u16)>) -> Self {
        let mut program = Self {
            prg,
            cartridge: None,
            symbols: IndexMap::new(),
            labels: BTreeMap::new(),
            places: BTreeMap::new(),
            source: Source::default(),
        };
        for (name, address) in labels {
            program.add_label(address, &name);
            program.symbols.insert(name, address.into());
        }
        program.places.clone_from(&program.labels);
        program
    }

    /// A cartridge with only its labels.
    pub fn from_cartridge(cartridge: Cartridge, labels: Vec<(String, u16)>) -> Self {
        let mut program = Self::from_prg(cartridge.first_bank(), labels);
        program.cartridge = Some(cartridge);
        program
    }

    /// Starts it on a new machine, at `address` if one is given.
    pub fn start(&self, machine: &mut Machine, address: Option<u16>) -> Result<(), StartError> {
        match &self.cartridge {
            Some(cartridge) => machine.start_cartridge(cartridge, address),
            None => machine.start(&self.prg, address),
        }
    }

    fn add_label(&mut self, address: u16, name: &str) {
        let known = self.labels.get(&address);
        if known.is_none_or(|known| rank_of_name(name) >= rank_of_name(known)) {
            self.labels.insert(address, name.to_owned());
        }
    }

    pub fn prg(&self) -> &Prg {
        &self.prg
    }

    /// Works out an address such as `loop`, `table+2`, `draw.next`, `$c000` or `49152`.
    pub fn address(&self, text: &str) -> Result<u16, ExpressionError> {
        self.expression(text)?.address(None)
    }

    fn expression(&self, text: &str) -> Result<Expression, ExpressionError> {
        Expression::new(text, Order::Usual, &|name| self.symbol(name))
    }

    /// Works out one address, or `FIRST..LAST` with both ends included. A `peek` needs a machine.
    pub fn range(
        &self,
        text: &str,
        machine: Option<&Machine>,
    ) -> Result<RangeInclusive<u16>, ExpressionError> {
        expression::range(text, |end| self.expression(end)?.address(machine))
    }

    /// The address of the label or constant that has exactly this name.
    pub fn address_of(&self, name: &str) -> Option<u16> {
        u16::try_from(*self.symbols.get(name)?).ok()
    }

    /// An address with the label at it or just before it: `$0A12 (step+3)`.
    pub fn place(&self, address: u16) -> String {
        let before = self.places.range(..=address).next_back();
        // A constant is less likely than a label to name the addresses that follow it.
        let is_label = |at| self.labels.contains_key(at);
        let near = before.filter(|(at, _)| address - **at < if is_label(*at) { 256 } else { 16 });
        match near.map(|(at, name)| (address - at, name)) {
            Some((0, name)) => format!("${address:04X} ({name})"),
            Some((offset, name)) => format!("${address:04X} ({name}+{offset})"),
            None => format!("${address:04X}"),
        }
    }

    /// The value of a name, such as `block.label` or `block::label`. Letter case is ignored if
    /// that leaves only one match.
    pub(crate) fn symbol(&self, name: &str) -> Result<i64, ExpressionError> {
        let dotted = || self.symbols.get(&name.replace("::", "."));
        if let Some(&value) = self.symbols.get(name).or_else(dotted) {
            return Ok(value);
        }
        let mut alike = (self.symbols.iter()).filter(|(known, _)| known.eq_ignore_ascii_case(name));
        if let (Some((_, &value)), None) = (alike.next(), alike.next()) {
            return Ok(value);
        }
        let hint = if name.len() == 4 && u16::from_str_radix(name, 16).is_ok() {
            format!("; for an address, write `${name}`")
        } else if self.symbols.is_empty() {
            "; it has no labels at all, so give its source or a label file".to_owned()
        } else {
            expression::suggestion(name, self.symbols.keys().map(String::as_str))
        };
        let name = name.to_owned();
        Err(ExpressionError::UnknownLabel { name, hint })
    }

    /// The label of an address, or else the address in hexadecimal.
    pub fn name(&self, address: u16) -> String {
        let label = self.label(address).map(str::to_owned);
        label.unwrap_or_else(|| format!("${address:04x}"))
    }

    pub(crate) fn label(&self, address: u16) -> Option<&str> {
        self.labels.get(&address).map(String::as_str)
    }

    /// The labels outside every block and macro, by address.
    pub(crate) fn global_labels(&self) -> impl Iterator<Item = (u16, &str)> {
        let labels = self.labels.iter().filter(|(_, name)| is_global(name));
        labels.map(|(&address, name)| (address, name.as_str()))
    }

    pub(crate) fn source(&self) -> &Source {
        &self.source
    }
}

pub(crate) fn is_global(name: &str) -> bool {
    !name.contains(['.', ':'])
}

/// Of the names for one place, the last of the highest rank is shown. A tool's own marks, such as
/// `__DATAEND`, rank lowest, and otherwise the outermost scope ranks highest.
pub(crate) fn rank_of_name(name: &str) -> impl Ord + use<> {
    let is_mark = name.split(['.', ':']).any(|part| part.starts_with("__"));
    (!is_mark, Reverse(name.matches(['.', ':']).count()))
}
