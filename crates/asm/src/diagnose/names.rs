//! Messages about names: undefined, defined twice, circular or unsettled.

use indexmap::IndexSet;

use super::hints;
use super::problem::Problem;
use super::subject::Subject;
use crate::model::findings::Place;
use crate::model::names::Name;
use crate::model::symbols::{Entry, Kind, ScopeId, SymbolId, Unknown};
use crate::model::texts::Span;
use crate::opcodes::Operation;
use crate::spelling::nearest;

/// How many names of a circular definition are shown.
const CHAIN_SHOWN: usize = 8;

pub(super) fn undefined(subject: &Subject, name: Name) -> Problem {
    let text = subject.name(name);
    let problem = Problem::error(format!("`{text}` is not defined"));
    let mut problem = with_other_meaning(subject, problem, name, Kind::is_number);
    problem.help = problem.help.or_else(|| hints::undefined_name(&text));
    problem
}

pub(super) fn no_macro(subject: &Subject, name: Name, label: Option<Name>) -> Problem {
    let problem = Problem::error(format!("there is no macro `{}`", subject.name(name)));
    // `lad #count` reads as a label and a call.
    let mnemonics = Operation::all().map(|operation| operation.name.as_bytes());
    let near = label.and_then(|label| nearest(subject.tree.names.bytes(label), mnemonics));
    match label.zip(near) {
        Some((label, near)) => {
            let (label, question) = (subject.name(label), hints::suggest(near));
            problem.help(format!("`{label}` is read as a label; {question}"))
        }
        None => with_other_meaning(subject, problem, name, Kind::is_macro),
    }
}

/// Points at a symbol of that name which is out of reach or of another kind, or else at one that
/// is spelt nearly the same.
fn with_other_meaning(
    subject: &Subject,
    problem: Problem,
    name: Name,
    wanted: fn(Kind) -> bool,
) -> Problem {
    const HIDDEN: &str = "a name in a block or a macro cannot be seen from outside it";
    let Some(entry) = subject.symbols.iter().find(|entry| entry.name == name) else {
        return problem.help(misspelling(subject, name, |entry| wanted(entry.kind)));
    };
    let problem = problem.related(subject.definition(entry), "defined");
    let help = match (entry.kind, subject.symbols.scope(entry.scope)) {
        (Kind::Variable, Some(_)) if wanted(entry.kind) => {
            "a loop's variable is known only from its `.for` to the end of its block or macro"
        }
        (kind, Some(scope)) if wanted(kind) => match scope.name {
            Some(block) if kind.is_number() && !scope.is_macro => {
                let path = [block, name].map(|name| subject.name(name)).join("::");
                return problem.help(format!("{HIDDEN}, except as `{path}`"));
            }
            _ => HIDDEN,
        },
        (kind, None) if wanted(kind) => "a macro must be defined above its call",
        (Kind::Macro | Kind::Segment, _) => "that is a macro, which has no value",
        (Kind::Mark, _) => "that is a `.lbl`, which only `.goto` can use",
        _ => "that is a value, not a macro",
    };
    problem.advice(help)
}

fn misspelling(subject: &Subject, name: Name, fits: impl Fn(&Entry) -> bool) -> Option<String> {
    let names = &subject.tree.names;
    let candidates = subject.symbols.iter().filter(|entry| fits(entry));
    let candidates = candidates.map(|entry| names.bytes(entry.name));
    nearest(names.bytes(name), candidates).map(hints::suggest)
}

pub(super) fn no_anonymous(subject: &Subject, sign: Name, count: u32) -> Problem {
    let side = if sign == Name::BACK { "above" } else { "below" };
    let sign = subject.name(sign);
    Problem::error(match count {
        1 => format!("there is no `{sign}` label {side} this"),
        _ => format!("there are not {count} `{sign}` labels {side} this"),
    })
    .advice("those inside a block or a macro cannot be seen from outside it")
}

pub(super) fn not_in_block(subject: &Subject, block: Name, scope: ScopeId, name: Name) -> Problem {
    let [block, text] = [block, name].map(|name| subject.name(name));
    let opened_at = subject.symbols.scope(scope).map(|scope| scope.opened_at);
    Problem::error(format!("`{block}` holds no name `{text}`"))
        .related(opened_at.and_then(|at| subject.statement(at)), "it starts")
        .help(misspelling(subject, name, |entry| entry.scope == scope))
}

/// `second` is where the name stands again.
pub(super) fn defined_twice(subject: &Subject, first: &Entry, second: Option<Span>) -> Problem {
    let problem = Problem::error(format!("`{}` is defined twice", subject.name(first.name)));
    let written = |span| subject.tree.texts.written(span);
    match subject.definition(first) {
        None => problem
            .advice("it is also defined from outside the source; put `.ifndef` around a default"),
        Some(earlier) if Some(written(earlier)) == second.map(written) => problem.advice(
            "this line is assembled more than once; \
             `.block` and `.bend` around it make the name local",
        ),
        earlier => {
            let is_alone = second.is_some_and(|span| subject.statement(span.start) == second);
            let help = (first.kind.is_macro() && is_alone).then(|| subject.how_to_call(first.name));
            problem.related(earlier, "first defined").help(help)
        }
    }
}

/// Finds the circular definition that leaves `first`, which was read at `place`, without a value.
pub(super) fn circular(subject: &Subject, place: Place, first: SymbolId) -> Problem {
    let symbols = subject.symbols;
    let mut chain = IndexSet::from([first]);
    let mut last = first;
    while let Err(Unknown(Some(next))) = symbols[last].value {
        last = next;
        if !chain.insert(next) {
            break;
        }
    }
    let circle = chain.iter().skip_while(|&&id| id != last);
    let circle: Vec<&Entry> = circle.map(|&id| &symbols[id]).collect();
    let shown = &circle[..circle.len().min(CHAIN_SHOWN)];
    let mut names: Vec<String> = shown.iter().map(|entry| subject.name(entry.name)).collect();
    names.extend((circle.len() > shown.len()).then(|| "...".to_owned()));
    let (name, names) = (&names[0], names.join(" -> "));
    let problem = Problem {
        span: subject.definition(shown[0]).or(subject.span(place)),
        ..Problem::error(format!("`{name}` is defined by itself: {names} -> {name}"))
    };
    shown[1..].iter().fold(problem, |problem, entry| {
        problem.related(subject.definition(entry), "through the name")
    })
}

pub(super) fn unsettled(subject: &Subject) -> Problem {
    let entry = subject.symbols.changed().map(|id| &subject.symbols[id]);
    let what = entry.map_or("the program".to_owned(), |entry| {
        format!("`{}`", subject.name(entry.name))
    });
    let passes = subject.symbols.pass();
    Problem {
        span: entry.and_then(|entry| subject.definition(entry)),
        ..Problem::error(format!("{what} has not settled after {passes} passes"))
    }
    .advice(
        "a size or a condition depends on an address that it moves; \
         `!` fixes an operand at two bytes",
    )
}
