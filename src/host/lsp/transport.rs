//! Messages in from standard input, and out to standard output.

use std::io::{self, BufRead, Read, Write};
use std::sync::mpsc::{self, Receiver};

use lsp_server::{ErrorCode, Message};
use serde_json::json;

/// The bytes of all the headers of one message. Real ones have under a hundred.
const HEADER_LIMIT: u64 = 4096;
/// The bytes of one message. That is room for the longest layout, with every character escaped.
const BODY_LIMIT: u64 = 64 << 20;

/// The body of each message. They are read on a thread, so that the server can work while none comes.
/// The channel closes at the end of the input, or after an error.
pub(super) fn listen() -> io::Result<Receiver<io::Result<Vec<u8>>>> {
    let (sender, receiver) = mpsc::channel();
    std::thread::Builder::new().spawn(move || {
        while let Some(body) = read_body(&mut io::stdin().lock()).transpose() {
            let is_lost = body.is_err();
            if sender.send(body).is_err() || is_lost {
                break;
            }
        }
    })?;
    Ok(receiver)
}

/// `Message::read` allocates whatever length a header claims, which can abort the process, and cannot
/// tell a bad body, after which the next message can be read, from a bad header.
fn read_body(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut headers = input.take(HEADER_LIMIT).lines().peekable();
    if headers.peek().is_none() {
        return Ok(None);
    }
    let mut length = None;
    for line in headers {
        match line?.split_once(':') {
            Some((name, value)) if name.eq_ignore_ascii_case("Content-Length") => {
                length = value.trim().parse().ok().filter(|&length| length <= BODY_LIMIT);
            }
            Some(_) => {}
            None => break,
        }
    }
    let cause = || format!("a message needs a Content-Length of at most {} MiB", BODY_LIMIT >> 20);
    let mut body = Vec::new();
    input.take(length.ok_or_else(|| io::Error::other(cause()))?).read_to_end(&mut body)?;
    Ok(Some(body))
}

pub(super) fn send(message: impl Into<Message>) -> io::Result<()> {
    message.into().write(&mut io::stdout().lock())
}

/// Answers a body that is no message. The answer's `id` is null, which a [`Message`] cannot hold.
pub(super) fn refuse(error: &serde_json::Error) -> io::Result<()> {
    let code = if error.is_data() { ErrorCode::InvalidRequest } else { ErrorCode::ParseError };
    let error = json!({ "code": code as i32, "message": error.to_string() });
    let body = json!({ "jsonrpc": "2.0", "id": null, "error": error }).to_string();
    let mut output = io::stdout().lock();
    write!(output, "Content-Length: {}\r\n\r\n{body}", body.len())?;
    output.flush()
}
