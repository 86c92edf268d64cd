//! Turns what the assembler knows into the protocol's answers.

mod completion;
mod cycles;
mod diagnostics;
mod hover;
mod names;
mod outline;
mod source;

use lsp_server::ErrorCode;
use lsp_types::Url;
use lsp_types::request::{
    Completion, DocumentSymbolRequest, GotoDefinition, HoverRequest, InlayHintRequest, References,
    Request,
};
use serde_json::{Value, json};

pub(crate) use diagnostics::diagnostics;

use source::Source;

use crate::workspace::Workspace;

/// The result of a request, or its error.
pub(crate) type Answer = Result<Value, (ErrorCode, String)>;

/// The editor's capabilities that the server uses.
#[derive(Clone, Copy, Default)]
pub(crate) struct Abilities {
    pub watches_files: bool,
    pub refreshes_hints: bool,
    nests_outline: bool,
}

impl Abilities {
    pub(crate) fn new(capabilities: &Value) -> Abilities {
        let has = |path| capabilities.pointer(path) == Some(&Value::Bool(true));
        Abilities {
            watches_files: has("/workspace/didChangeWatchedFiles/dynamicRegistration"),
            refreshes_hints: has("/workspace/inlayHint/refreshSupport"),
            nests_outline: has("/textDocument/documentSymbol/hierarchicalDocumentSymbolSupport"),
        }
    }
}

pub(crate) fn capabilities() -> Value {
    let whole_text = lsp_types::TextDocumentSyncKind::FULL;
    json!({
        "textDocumentSync": {"openClose": true, "change": whole_text, "save": {}},
        "definitionProvider": true,
        "referencesProvider": true,
        "documentSymbolProvider": true,
        "completionProvider": {"triggerCharacters": ["#", ".", ":"]},
        "hoverProvider": true,
        "inlayHintProvider": true,
    })
}

pub(crate) fn answer(
    workspace: &Workspace,
    abilities: Abilities,
    method: &str,
    params: Value,
) -> Answer {
    let own = |uri: &Url| Source::all(workspace, uri).into_iter().next();
    match method {
        GotoDefinition::METHOD => typed::<GotoDefinition>(params, |params| {
            let at = params.text_document_position_params;
            let sources = Source::all(workspace, &at.text_document.uri);
            Some(names::definitions(&sources, at.position).into())
        }),
        References::METHOD => typed::<References>(params, |params| {
            let at = params.text_document_position;
            let with_own = params.context.include_declaration;
            let sources = Source::all(workspace, &at.text_document.uri);
            Some(names::references(&sources, at.position, with_own))
        }),
        DocumentSymbolRequest::METHOD => typed::<DocumentSymbolRequest>(params, |params| {
            let uri = params.text_document.uri;
            Some(match abilities.nests_outline {
                true => outline::nested(&own(&uri)?).into(),
                false => outline::flat(&own(&uri)?, &uri).into(),
            })
        }),
        Completion::METHOD => typed::<Completion>(params, |params| {
            let at = params.text_document_position;
            Some(completion::complete(&own(&at.text_document.uri)?, at.position).into())
        }),
        HoverRequest::METHOD => typed::<HoverRequest>(params, |params| {
            let at = params.text_document_position_params;
            hover::hover(&own(&at.text_document.uri)?, at.position)
        }),
        InlayHintRequest::METHOD => typed::<InlayHintRequest>(params, |params| {
            let source = own(&params.text_document.uri)?;
            Some(cycles::hints(&source, params.range))
        }),
        _ => Err((ErrorCode::MethodNotFound, format!("there is no `{method}`"))),
    }
}

fn typed<R: Request>(params: Value, answer: impl FnOnce(R::Params) -> R::Result) -> Answer {
    match serde_json::from_value(params) {
        Ok(params) => Ok(json!(answer(params))),
        Err(error) => Err((ErrorCode::InvalidParams, format!("{}: {error}", R::METHOD))),
    }
}
