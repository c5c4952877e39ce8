//! A text editor's side of the Language Server Protocol.

use std::collections::BTreeMap;
use std::io::{BufReader, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use lsp_server::Message;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde_json::{Value, json};

use super::{Folder, eventually};

pub(crate) struct Client {
    pub(crate) folder: Folder,
    server: Child,
    messages: Receiver<Value>,
    /// The last diagnostics for each file, by its name in the folder.
    published: BTreeMap<String, Value>,
    /// Serves for the ids of requests and for the versions of documents.
    count: i32,
}

impl Client {
    /// Starts the server, and says nothing yet.
    pub(crate) fn spawn(folder: Folder) -> Self {
        let mut command = folder.anglerfish("gui lsp --stdio");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = command.spawn().unwrap();
        let mut output = BufReader::new(server.stdout.take().unwrap());
        let (sender, messages) = mpsc::channel();
        std::thread::spawn(move || {
            while let Ok(Some(message)) = Message::read(&mut output) {
                _ = sender.send(serde_json::to_value(message).unwrap());
            }
        });
        Self { folder, server, messages, published: BTreeMap::new(), count: 0 }
    }

    pub(crate) fn start(folder: Folder) -> Self {
        let mut client = Self::spawn(folder);
        let answer = client.request("initialize", &json!({ "capabilities": {} }));
        assert_eq!(answer["result"]["capabilities"]["hoverProvider"], true);
        client.notify("initialized", &json!({}));
        client
    }

    /// It escapes more than the server does, so the two spell every file differently.
    pub(crate) fn uri(&self, name: &str) -> String {
        let path = self.folder.path(name).to_str().unwrap().replace('\\', "/");
        let escaped = utf8_percent_encode(path.trim_start_matches('/'), NON_ALPHANUMERIC);
        format!("file:///{escaped}").replace("%2F", "/")
    }

    /// The name in the folder of the file at a URI, or else the URI.
    pub(crate) fn name(&self, uri: &Value) -> String {
        let decode = |uri| percent_decode_str(uri).decode_utf8().unwrap().into_owned();
        let folder = self.uri("");
        decode(uri.as_str().unwrap()).replace(&decode(&folder), "")
    }

    fn send(&mut self, message: &Value) {
        let body = message.to_string();
        write!(self.server.stdin.as_ref().unwrap(), "Content-Length: {}\r\n\r\n{body}", body.len())
            .unwrap();
    }

    pub(crate) fn notify(&mut self, method: &str, params: &Value) {
        self.send(&json!({ "jsonrpc": "2.0", "method": method, "params": params }));
    }

    /// The whole response.
    pub(crate) fn request(&mut self, method: &str, params: &Value) -> Value {
        self.count += 1;
        self.send(
            &json!({ "jsonrpc": "2.0", "id": self.count, "method": method, "params": params }),
        );
        loop {
            let message = self.receive();
            if message["id"] == self.count {
                return message;
            }
        }
    }

    /// The deadline only keeps a failure from hanging.
    #[track_caller]
    fn receive(&mut self) -> Value {
        let message = self.messages.recv_timeout(Duration::from_mins(1));
        assert!(message.is_ok(), "nothing more came after {:#?}", self.published);
        let message = message.unwrap();
        if message["method"] == "textDocument/publishDiagnostics" {
            self.published.insert(self.name(&message["params"]["uri"]), message["params"].clone());
        }
        message
    }

    pub(crate) fn open(&mut self, name: &str, text: &str) {
        let document =
            json!({ "uri": self.uri(name), "languageId": "gui", "version": 0, "text": text });
        self.notify("textDocument/didOpen", &json!({ "textDocument": document }));
    }

    pub(crate) fn change(&mut self, name: &str, change: &Value) {
        self.count += 1;
        let document = json!({ "uri": self.uri(name), "version": self.count });
        let params = json!({ "textDocument": document, "contentChanges": [change] });
        self.notify("textDocument/didChange", &params);
    }

    pub(crate) fn close(&mut self, name: &str) {
        self.notify("textDocument/didClose", &json!({ "textDocument": { "uri": self.uri(name) } }));
    }

    /// The result of a request such as `hover`.
    pub(crate) fn ask(&mut self, what: &str, name: &str, [line, character]: [u32; 2]) -> Value {
        let position = json!({ "line": line, "character": character });
        let params = json!({ "textDocument": { "uri": self.uri(name) }, "position": position });
        self.request(&format!("textDocument/{what}"), &params).get("result").unwrap().clone()
    }

    /// Waits until the editor would show so many problems in a file, and gives them.
    #[track_caller]
    pub(crate) fn problems(&mut self, name: &str, count: usize) -> Vec<Value> {
        loop {
            let shown = self.published.get(name).and_then(|it| it["diagnostics"].as_array());
            if let Some(shown) = shown.filter(|shown| shown.len() == count) {
                return shown.clone();
            }
            self.receive();
        }
    }

    /// Waits for the server to end, with its input still open.
    pub(crate) fn exit_code(&mut self) -> Option<i32> {
        assert!(eventually(|| self.server.try_wait().unwrap().is_some()));
        self.server.wait().unwrap().code()
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        _ = self.server.kill();
        _ = self.server.wait();
    }
}
