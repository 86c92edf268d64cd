//! What a running test can refer to: the program's names, those of its `for`, and files.

use std::sync::Arc;

use green64_c64::Machine;

use crate::Program;
use crate::expression::{Expression, ExpressionError, Order};

/// The files beside a spec. Every error is a sentence for the user.
pub trait Files {
    /// The content of a file that the spec names. A test with `for` asks once for each case.
    fn read(&self, name: &str) -> Result<Arc<[u8]>, String> {
        Err(format!("cannot read {name}"))
    }

    /// Is called with the screen, as a PNG, if it differs from the picture `name` or that cannot be
    /// read. `marked` shows the pixels that differ. `Ok` accepts the screen; an error says where
    /// the user can see it.
    fn wrong_picture(&self, name: &str, _got: &[u8], _marked: Option<&[u8]>) -> Result<(), String> {
        Err(format!("it is not {name}"))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Scope<'a> {
    pub program: &'a Program,
    pub files: &'a dyn Files,
    /// The names of the test's `for` and their values. They hide the program's.
    pub values: &'a [(&'a str, i64)],
    pub may_peek: bool,
    /// What `peek` reads: the machine before the step ran.
    pub machine: Option<&'a Machine>,
}

impl Scope<'_> {
    pub(crate) fn look_up(&self, name: &str) -> Result<i64, ExpressionError> {
        let own = self.values.iter().find(|(known, _)| *known == name);
        own.map_or_else(|| self.program.symbol(name), |&(_, value)| Ok(value))
    }

    fn read(&self, text: &str, order: Order) -> Result<Expression, ExpressionError> {
        Expression::new(text, order, &|name| self.look_up(name))
    }

    pub(crate) fn value(&self, text: &str) -> Result<i64, ExpressionError> {
        self.read(text, Order::Usual)?.value(self.machine)
    }

    /// A note for the user, if the assembler would give this expression another value.
    pub(crate) fn precedence_note(&self, text: &str) -> Option<String> {
        let ours = self.value(text).ok()?;
        let theirs = self
            .read(text, Order::LeftToRight)
            .ok()?
            .value(self.machine)
            .ok()?;
        let [ours, theirs] = [ours, theirs].map(|value| match value {
            ..0 => value.to_string(),
            _ => format!("${value:04x}"),
        });
        (ours != theirs).then(|| {
            format!(
                "\na spec has precedence, and reads `{text}` as {ours}; \
                 the assembler goes from left to right, and reads it as {theirs}"
            )
        })
    }

    pub(crate) fn address(&self, text: &str) -> Result<u16, ExpressionError> {
        self.read(text, Order::Usual)?.address(self.machine)
    }
}
