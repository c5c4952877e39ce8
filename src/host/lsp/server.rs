//! The life of the server, and which message leads to what.

use std::io;
use std::sync::mpsc::RecvTimeoutError;
use std::time::Duration;

use lsp_server::{ErrorCode, Message, Notification, Request, Response};
use lsp_types::notification::{
    DidChangeTextDocument, DidCloseTextDocument, DidOpenTextDocument, Exit, Notification as _,
    PublishDiagnostics,
};
use lsp_types::request::{
    Completion, GotoDefinition, HoverRequest, Initialize, Request as _, Shutdown,
};
use lsp_types::{
    CompletionOptions, DidChangeTextDocumentParams, DidCloseTextDocumentParams,
    DidOpenTextDocumentParams, InitializeResult, OneOf, ServerCapabilities, ServerInfo,
    TextDocumentSyncKind,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::answers::Cursor;
use super::diagnostics::Checker;
use super::documents::{Document, Documents};
use super::lines::Lines;
use super::{transport, uri};
use crate::host::Host;
use crate::host::messages::warn;

/// How long the editor must be quiet before a check, so that a burst of changes costs only one.
const PAUSE: Duration = Duration::from_millis(50);
/// How often the disk is looked at. Not every editor reports changes to files.
const POLL: Duration = Duration::from_millis(250);

/// Serves the editor on standard input and output until it says `exit` or goes. As the protocol asks,
/// either is a failure unless `shutdown` came first.
pub(in crate::host) fn serve(host: &Host) -> io::Result<()> {
    let (documents, checker) = Default::default();
    let mut server = Server { host, phase: Phase::Starting, documents, checker };
    let bodies = transport::listen()?;
    loop {
        match bodies.recv_timeout(if server.checker.has_work() { PAUSE } else { POLL }) {
            Ok(body) => match serde_json::from_slice(&body?) {
                Ok(Message::Request(request)) => transport::send(server.answer(request))?,
                Ok(Message::Notification(it)) if it.method == Exit::METHOD => break,
                Ok(Message::Notification(it)) => server.hear(it),
                Ok(Message::Response(_)) => {}
                Err(error) => transport::refuse(&error)?,
            },
            Err(RecvTimeoutError::Timeout) => server.check()?,
            Err(RecvTimeoutError::Disconnected) => break,
        }
    }
    match server.phase {
        Phase::ShutDown => Ok(()),
        _ => Err(io::Error::other("it left without a `shutdown` request")),
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Starting,
    Running,
    ShutDown,
}

struct Server<'a> {
    host: &'a Host,
    phase: Phase,
    documents: Documents,
    checker: Checker,
}

impl Server<'_> {
    fn answer(&mut self, request: Request) -> Response {
        let refuse = |code: ErrorCode, cause: &str| {
            Response::new_err(
                request.id.clone(),
                code as i32,
                format!("{}: {cause}", request.method),
            )
        };
        match (self.phase, request.method.as_str()) {
            (Phase::Starting, Initialize::METHOD) => {
                self.phase = Phase::Running;
                Response::new_ok(request.id, introduction())
            }
            (Phase::Starting, _) => {
                refuse(ErrorCode::ServerNotInitialized, "send `initialize` first")
            }
            (Phase::ShutDown, _) => refuse(ErrorCode::InvalidRequest, "the server has shut down"),
            (_, Initialize::METHOD) => refuse(ErrorCode::InvalidRequest, "it was sent before"),
            (_, Shutdown::METHOD) => {
                self.phase = Phase::ShutDown;
                Response::new_ok(request.id, ())
            }
            (_, Completion::METHOD) => self.at_cursor(request, Cursor::completion),
            (_, HoverRequest::METHOD) => self.at_cursor(request, Cursor::hover),
            (_, GotoDefinition::METHOD) => self.at_cursor(request, Cursor::definition),
            _ => refuse(ErrorCode::MethodNotFound, "no such method"),
        }
    }

    /// The answer for a document that is not open is null.
    fn at_cursor<T: Serialize>(&self, request: Request, answer: fn(&Cursor) -> T) -> Response {
        match parse(request.params) {
            Ok(at) => {
                let cursor = Cursor::new(self.host, &self.documents, &self.checker, &at);
                Response::new_ok(request.id, cursor.as_ref().map(answer))
            }
            Err(error) => {
                Response::new_err(request.id, ErrorCode::InvalidParams as i32, error.to_string())
            }
        }
    }

    fn hear(&mut self, Notification { method, params }: Notification) {
        let changed = match method.as_str() {
            _ if self.phase != Phase::Running => return,
            DidOpenTextDocument::METHOD => parse(params).map(|it| self.open(it)),
            DidChangeTextDocument::METHOD => parse(params).map(|it| self.change(&it)),
            DidCloseTextDocument::METHOD => parse(params).map(|it| self.close(&it)),
            _ => return,
        };
        match changed {
            Ok(path) => self.checker.note_change(path),
            Err(error) => warn(format_args!("{method}: {error}")),
        }
    }

    // Each of these three gives the path of its document.

    fn open(&mut self, params: DidOpenTextDocumentParams) -> String {
        let item = params.text_document;
        let (path, lines) = (uri::to_path(&item.uri), Lines::of_document(&item.text));
        self.documents
            .insert(path.clone(), Document { uri: item.uri, version: item.version, lines });
        path
    }

    fn change(&mut self, params: &DidChangeTextDocumentParams) -> String {
        let path = uri::to_path(&params.text_document.uri);
        if let Some(document) = self.documents.get_mut(&path) {
            document.version = params.text_document.version;
            for change in &params.content_changes {
                document.change(change);
            }
        }
        path
    }

    fn close(&mut self, params: &DidCloseTextDocumentParams) -> String {
        let path = uri::to_path(&params.text_document.uri);
        self.documents.remove(&path);
        path
    }

    fn check(&mut self) -> io::Result<()> {
        if self.phase == Phase::Running {
            for params in self.checker.run(self.host, &self.documents) {
                transport::send(Notification::new(PublishDiagnostics::METHOD.into(), params))?;
            }
        }
        Ok(())
    }
}

fn parse<T: DeserializeOwned>(mut params: Value) -> serde_json::Result<T> {
    if let Some(Value::String(uri)) = params.pointer_mut("/textDocument/uri") {
        *uri = uri::mended(uri);
    }
    serde_json::from_value(params)
}

fn introduction() -> InitializeResult {
    let capabilities = ServerCapabilities {
        // With whole texts, the two sides cannot drift apart over what ends a line.
        text_document_sync: Some(TextDocumentSyncKind::FULL.into()),
        completion_provider: Some(CompletionOptions {
            trigger_characters: Some([".", ":", "\""].map(str::to_owned).into()),
            ..CompletionOptions::default()
        }),
        hover_provider: Some(true.into()),
        definition_provider: Some(OneOf::Left(true)),
        ..ServerCapabilities::default()
    };
    let version = Some(env!("CARGO_PKG_VERSION").to_owned());
    InitializeResult {
        capabilities,
        server_info: Some(ServerInfo { name: "anglerfish".into(), version }),
    }
}
