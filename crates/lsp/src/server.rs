//! The main loop: requests, notifications, and publishing diagnostics.
//!
//! An edit only replaces text. The programs are assembled when the edits pause or a request
//! comes, so a burst of edits costs one assembly.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use lsp_server::{ErrorCode, Message, Notification, Request, Response};
use lsp_types::notification::{
    self as notice, DidChangeTextDocument, DidCloseTextDocument, DidOpenTextDocument,
    Notification as _,
};
use lsp_types::request::{self, Request as _};
use lsp_types::{
    Diagnostic, DidChangeTextDocumentParams, DidCloseTextDocumentParams, DidOpenTextDocumentParams,
    MessageType, PublishDiagnosticsParams, Url,
};
use serde::Serialize;
use serde_json::{Value, from_value, json};

use crate::answers::{self, Abilities, Answer};
use crate::files::{Document, Files};
use crate::host::Host;
use crate::inbox::Inbox;
use crate::settings::Settings;
use crate::text::Text;
use crate::workspace::{Changes, Workspace};

/// How long to wait for a further edit before assembling: after one edit, and after several.
const DELAY_AFTER_EDIT: Duration = Duration::from_millis(1);
const DELAY_AFTER_BURST: Duration = Duration::from_millis(25);

/// Answers an editor until it says `exit` or closes `input`. Its settings add to `settings`.
/// It gives whether `shutdown` came first, and fails if a stream does, or if `input` breaks the protocol.
pub fn serve(
    input: impl Read + Send + 'static,
    output: &mut dyn Write,
    host: &dyn Host,
    settings: Settings,
) -> io::Result<bool> {
    let server = Server {
        inbox: Inbox::new(input)?,
        output,
        stage: Stage::New,
        abilities: Abilities::default(),
        is_traced: false,
        requests_sent: 0,
        workspace: Workspace {
            files: Files::new(host, settings.clone()),
            programs: Vec::new(),
        },
        base_settings: settings,
        changes: Changes::default(),
        pending: 0,
        touched: BTreeSet::new(),
        hints_are_stale: false,
        published: BTreeMap::new(),
    };
    server.run()
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    New,
    Running,
    ShutDown,
}

struct Server<'a> {
    inbox: Inbox,
    output: &'a mut dyn Write,
    stage: Stage,
    abilities: Abilities,
    is_traced: bool,
    requests_sent: i32,
    /// The settings from the command line. The editor's add to them.
    base_settings: Settings,
    workspace: Workspace<'a>,
    changes: Changes,
    /// Notifications whose effect has not been published.
    pending: usize,
    /// Files that were opened or edited, and get their diagnostics even if those are the same.
    touched: BTreeSet<PathBuf>,
    hints_are_stale: bool,
    /// What the editor shows, for each file that has any.
    published: BTreeMap<Url, Vec<Diagnostic>>,
}

impl Server<'_> {
    fn run(mut self) -> io::Result<bool> {
        while let Some(incoming) = self.inbox.next() {
            match incoming? {
                Message::Request(request) => self.answer(request)?,
                Message::Notification(one) if one.method == notice::Exit::METHOD => break,
                Message::Notification(one) if self.stage == Stage::Running => self.handle(one)?,
                _ => {}
            }
            let timeout = match self.pending {
                0 => continue,
                1 => DELAY_AFTER_EDIT,
                _ => DELAY_AFTER_BURST,
            };
            if !self.inbox.has_more(timeout) {
                self.update()?;
                let is_edit = |one: &Notification| one.method == DidChangeTextDocument::METHOD;
                if !self.inbox.holds(is_edit) {
                    self.publish()?;
                }
            }
        }
        Ok(self.stage == Stage::ShutDown)
    }

    fn send(&mut self, message: impl Into<Message>) -> io::Result<()> {
        message.into().write(&mut self.output)
    }

    fn notify(&mut self, method: &str, params: impl Serialize) -> io::Result<()> {
        self.send(Notification::new(method.to_owned(), params))
    }

    /// The editor's response is of no use, and is dropped.
    fn request(&mut self, method: &str, params: Value) -> io::Result<()> {
        self.requests_sent = self.requests_sent.wrapping_add(1);
        let id = self.requests_sent.into();
        self.send(Request::new(id, method.to_owned(), params))
    }

    fn warn(&mut self, method: &str, message: &str) -> io::Result<()> {
        let message = format!("green64: {message}");
        let params = json!({"type": MessageType::WARNING, "message": message});
        self.notify(method, params)
    }

    fn answer(&mut self, Request { id, method, params }: Request) -> io::Result<()> {
        let own = json!(id);
        let cancels =
            |one: &Notification| one.method == notice::Cancel::METHOD && one.params["id"] == own;
        let refusal = |code, cause: &str| Err((code, cause.to_owned()));
        let is_first = (self.stage, &*method) == (Stage::New, request::Initialize::METHOD);
        let answer: Answer = match (self.stage, &*method) {
            _ if is_first => Ok(self.initialize(&params)),
            (Stage::New, _) => refusal(ErrorCode::ServerNotInitialized, "`initialize` comes first"),
            (Stage::ShutDown, _) => refusal(ErrorCode::InvalidRequest, "the server is shut down"),
            (_, request::Initialize::METHOD) => {
                refusal(ErrorCode::InvalidRequest, "`initialize` comes only once")
            }
            (_, request::Shutdown::METHOD) => {
                self.update()?;
                self.publish()?;
                self.stage = Stage::ShutDown;
                Ok(Value::Null)
            }
            _ if self.inbox.holds(cancels) => refusal(ErrorCode::RequestCanceled, "cancelled"),
            _ => {
                // Not every editor says when a file changes on disk.
                self.changes.contents = true;
                self.update()?;
                self.publish()?;
                answers::answer(&self.workspace, self.abilities, &method, params.clone())
            }
        };
        self.send(match answer {
            Ok(result) => Response::new_ok(id, result),
            Err((code, cause)) => Response::new_err(id, code as i32, cause),
        })?;
        match is_first {
            true => self.configure(&params["initializationOptions"]),
            false => Ok(()),
        }
    }

    /// Reads only the fields that matter here, so that an oddity in another does no harm.
    fn initialize(&mut self, params: &Value) -> Value {
        self.stage = Stage::Running;
        self.abilities = Abilities::new(&params["capabilities"]);
        self.set_trace(&params["trace"]);
        let folders = params["workspaceFolders"].as_array().into_iter().flatten();
        let uris = folders.map(|one| &one["uri"]).chain([&params["rootUri"]]);
        for uri in uris.filter_map(|uri| Url::parse(uri.as_str()?).ok()) {
            self.workspace.files.add_folder(&uri);
        }
        json!({
            "capabilities": answers::capabilities(),
            "serverInfo": {"name": "green64", "version": env!("CARGO_PKG_VERSION")},
        })
    }

    fn set_trace(&mut self, value: &Value) {
        self.is_traced = matches!(value.as_str(), Some("messages" | "verbose"));
    }

    fn configure(&mut self, sent: &Value) -> io::Result<()> {
        let Some((settings, problems)) = self.base_settings.with(sent) else {
            return Ok(());
        };
        if settings != self.workspace.files.settings {
            self.workspace.files.settings = settings;
            self.workspace.programs.clear();
        }
        let mut problems = problems.iter();
        problems.try_for_each(|problem| self.warn(notice::ShowMessage::METHOD, problem))
    }

    fn handle(&mut self, Notification { method, params }: Notification) -> io::Result<()> {
        let mut result = Ok(());
        match &*method {
            notice::Initialized::METHOD => self.watch_files()?,
            DidOpenTextDocument::METHOD => result = from_value(params).map(|p| self.open(p)),
            DidChangeTextDocument::METHOD => result = from_value(params).map(|p| self.edit(p)),
            DidCloseTextDocument::METHOD => result = from_value(params).map(|p| self.close(p)),
            notice::DidSaveTextDocument::METHOD | notice::DidChangeWatchedFiles::METHOD => {
                (self.changes.contents, self.changes.layout) = (true, true);
            }
            notice::DidChangeConfiguration::METHOD => self.configure(&params["settings"])?,
            notice::SetTrace::METHOD => {
                self.set_trace(&params["value"]);
                return Ok(());
            }
            _ => return Ok(()),
        }
        self.pending += 1;
        result.or_else(|error| {
            let message = format!("`{method}` is ignored: {error}");
            self.warn(notice::LogMessage::METHOD, &message)
        })
    }

    /// Any file can be included, whatever its name.
    fn watch_files(&mut self) -> io::Result<()> {
        if !self.abilities.watches_files {
            return Ok(());
        }
        let method = notice::DidChangeWatchedFiles::METHOD;
        let options = json!({"watchers": [{"globPattern": "**/*"}]});
        let one = json!({"id": method, "method": method, "registerOptions": options});
        let params = json!({"registrations": [one]});
        self.request(request::RegisterCapability::METHOD, params)
    }

    fn open(&mut self, params: DidOpenTextDocumentParams) {
        let (files, sent) = (&mut self.workspace.files, params.text_document);
        let id = files.id(&sent.uri);
        files.note_spelling(&sent.uri);
        let document = Document {
            uri: sent.uri,
            version: sent.version,
            text: Rc::new(Text::from_editor(sent.text)),
        };
        files.open.insert(id.clone(), document);
        self.changes.contents = true;
        self.touched.insert(id);
    }

    fn edit(&mut self, params: DidChangeTextDocumentParams) {
        let files = &mut self.workspace.files;
        let id = files.id(&params.text_document.uri);
        let Some(document) = files.open.get_mut(&id) else {
            return;
        };
        document.version = params.text_document.version;
        for change in params.content_changes {
            document.text = Rc::new(Text::from_editor(match change.range {
                Some(range) => document.text.edited(range, &change.text),
                None => change.text,
            }));
        }
        self.changes.edited.insert(id.clone());
        self.touched.insert(id);
    }

    fn close(&mut self, params: DidCloseTextDocumentParams) {
        let files = &mut self.workspace.files;
        files.open.remove(&files.id(&params.text_document.uri));
        self.changes.contents = true;
    }

    fn update(&mut self) -> io::Result<()> {
        let changes = std::mem::take(&mut self.changes);
        for (main, time) in self.workspace.update(&changes) {
            self.pending = self.pending.max(1);
            // The editor itself asks again for the hints of the file that is typed in.
            let mut open = self.workspace.files.open.keys();
            self.hints_are_stale |= open.any(|id| !changes.edited.contains(id));
            if self.is_traced {
                let main = self.workspace.files.shown(&main);
                let message = format!("assembled {main} in {time:.1?}");
                self.notify(notice::LogTrace::METHOD, json!({"message": message}))?;
            }
        }
        Ok(())
    }

    fn publish(&mut self) -> io::Result<()> {
        if std::mem::take(&mut self.pending) == 0 {
            return Ok(());
        }
        let found = answers::diagnostics(&self.workspace);
        let open = &self.workspace.files.open;
        let touched = std::mem::take(&mut self.touched);
        let touched = touched.iter().filter_map(|id| Some(&open.get(id)?.uri));
        let all = found.keys().chain(self.published.keys());
        let changed = all.filter(|&uri| found.get(uri) != self.published.get(uri));
        let uris: BTreeSet<&Url> = changed.chain(touched).collect();
        let report = |uri: &Url| {
            let document = open.values().find(|document| document.uri == *uri);
            let list = found.get(uri).cloned().unwrap_or_default();
            PublishDiagnosticsParams::new(uri.clone(), list, document.map(|it| it.version))
        };
        let mut reports: Vec<_> = uris.into_iter().map(report).collect();
        // If the editor has just spelt a file anew, clearing the old spelling must not come last.
        reports.sort_by_key(|report| !report.diagnostics.is_empty());
        self.published = found;
        for report in reports {
            self.notify(notice::PublishDiagnostics::METHOD, report)?;
        }
        if std::mem::take(&mut self.hints_are_stale) && self.abilities.refreshes_hints {
            self.request(request::InlayHintRefreshRequest::METHOD, Value::Null)?;
        }
        Ok(())
    }
}
