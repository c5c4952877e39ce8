//! `gui lsp`, as a text editor drives it.

use rstest::rstest;
use serde_json::{Value, json};

use crate::rig::Folder;
use crate::rig::language_client::Client;

const MENU: &str = "// The menu.\nInclude (\"pièces/my parts.gui\");\nMain () { Title (); }\n";
const PARTS: &str = "pièces/my parts.gui";
const SOUND: &str = "Title () { Text (0, 0, \"Hi\"); }";
const BROKEN: &str = "Title () { Txet (0, 0, \"Hi\"); }";

fn range(line: u32, start: u32, end: u32) -> Value {
    json!({ "start": { "line": line, "character": start }, "end": { "line": line, "character": end } })
}

#[rstest]
fn an_error_shows_as_it_is_typed_and_goes_when_mended(
    #[values("\n", "\r\n", "\r")] line_end: &str,
) {
    let mut client = Client::start(Folder::new().with("a.gui", "Main () {}"));
    client.open("a.gui", &"Main ()\n{\n/* é🐟 */ Pannel (0, 0, 9, 9);\n}".replace('\n', line_end));
    let error = &client.problems("a.gui", 1)[0];
    assert_eq!((&error["range"], &error["severity"]), (&range(2, 10, 16), &json!(1)));
    assert_eq!(error["message"], "unknown function `Pannel`\nhelp: did you mean `Panel`?");
    client.change("a.gui", &json!({ "range": range(2, 12, 13), "text": "" }));
    client.problems("a.gui", 0);
    client.change("a.gui", &json!({ "text": "Main () { Error (\"no\"); }" }));
    assert_eq!(client.problems("a.gui", 1)[0]["message"], "no\nnote: in Main");
    client.close("a.gui");
    client.problems("a.gui", 0);
}

#[test]
fn a_warning_is_the_one_that_gui_check_prints() {
    let text = "Main () { Text (0, 0, \"魚\"); }";
    let mut client = Client::start(Folder::new().with("a.gui", text));
    client.open("a.gui", text);
    let warning = &client.problems("a.gui", 1)[0];
    assert_eq!(warning["severity"], 2);
    client.folder.succeeds("gui check a.gui").complains(warning["message"].as_str().unwrap());
}

#[test]
fn an_error_in_an_include_shows_in_both_files_and_follows_unsaved_text() {
    let mut client = Client::start(Folder::new().with(PARTS, format!("\u{feff}{BROKEN}")));
    client.open("menu.gui", MENU);
    let at_include = &client.problems("menu.gui", 1)[0];
    assert_eq!(at_include["range"], range(1, 0, 32));
    assert!(at_include["message"].as_str().unwrap().starts_with("my parts.gui:1:12: unknown"));
    assert_eq!(client.name(&at_include["relatedInformation"][0]["location"]["uri"]), PARTS);
    assert_eq!(client.problems(PARTS, 1)[0]["range"], range(0, 11, 15));

    client.open(PARTS, SOUND);
    client.problems("menu.gui", 0);
    client.problems(PARTS, 0);
    client.change(PARTS, &json!({ "text": "Title () { A (); B (); }" }));
    client.problems("menu.gui", 2);
    client.problems(PARTS, 2);
    client.close(PARTS);
    client.problems("menu.gui", 1);
    client.close("menu.gui");
    client.problems(PARTS, 0);
}

#[test]
fn a_part_may_use_the_functions_of_an_open_layout_that_includes_it() {
    let mut client = Client::start(Folder::new());
    client.open(PARTS, "Title () { Gold (); }");
    client.problems(PARTS, 1);
    client.open("menu.gui", &format!("{MENU}Gold () {{}}"));
    client.problems(PARTS, 0);
    let found = &client.ask("definition", PARTS, [0, 11])[0];
    assert_eq!(
        (client.name(&found["uri"]).as_str(), &found["range"]),
        ("menu.gui", &range(3, 0, 4))
    );
    client.close("menu.gui");
    client.problems(PARTS, 1);
}

#[test]
fn files_that_include_one_another_show_each_problem_once() {
    let mut client = Client::start(Folder::new());
    client.open("a.gui", "Include (\"b.gui\"); A () { Lost (); }");
    client.open("b.gui", "Include (\"a.gui\"); B () { A (); }");
    assert_eq!(client.problems("b.gui", 1)[0]["range"], range(0, 0, 18));
    assert_eq!(client.problems("a.gui", 1)[0]["range"], range(0, 26, 30));
}

#[test]
fn a_file_that_is_saved_elsewhere_is_noticed() {
    let mut client = Client::start(Folder::new().with("pièces/other", ""));
    client.open("menu.gui", MENU);
    assert_eq!(client.problems("menu.gui", 1)[0]["range"], range(1, 0, 32));
    std::fs::write(client.folder.path(PARTS), SOUND).unwrap();
    assert_ne!(client.ask("hover", "menu.gui", [2, 11]), Value::Null);
    client.problems("menu.gui", 0);
}

#[test]
fn an_open_theme_stands_in_for_its_file_and_is_no_layout() {
    let mut client = Client::start(Folder::new().with("t.toml", "[Text]\nsize = 9\n"));
    client.open("t.toml", "[Txet]\nsize = 9\n");
    client.open("a.gui", "Main () { Theme (\"t.toml\"); }");
    assert_eq!(client.problems("a.gui", 1)[0]["range"], range(0, 17, 25));
    assert_eq!(client.problems("t.toml", 1)[0]["range"], range(0, 1, 5));
}

#[test]
fn a_document_with_no_file_is_checked() {
    let mut client = Client::start(Folder::new());
    let document =
        json!({ "uri": "untitled:1", "languageId": "gui", "version": 1, "text": BROKEN });
    client.notify("textDocument/didOpen", &json!({ "textDocument": document }));
    assert_eq!(client.problems("untitled:1", 1)[0]["range"], range(0, 11, 15));
}

#[test]
#[cfg(unix)]
fn an_include_of_a_pipe_does_not_hold_the_server_up() {
    let folder = Folder::new();
    assert!(folder.command("mkfifo").arg("pipe.gui").status().unwrap().success());
    let mut client = Client::start(folder);
    client.open("a.gui", "Include (\"pipe.gui\");");
    assert!(
        client.problems("a.gui", 1)[0]["message"].as_str().unwrap().ends_with("not a regular file")
    );
}

#[test]
fn completion_hover_and_definition_count_in_utf_16() {
    let mut client =
        Client::start(Folder::new().with(PARTS, format!("// Big.\r\n/* 🐟 */ {SOUND}")));
    client.open("menu.gui", &MENU.replace("Title (); }", "/* 🐟 */ Title (tooltip: \"é\", al"));

    let items = client.ask("completion", "menu.gui", [2, 42]);
    let alpha = items.as_array().unwrap().iter().find(|it| it["label"] == "alpha").unwrap();
    assert_eq!(alpha["textEdit"], json!({ "range": range(2, 40, 42), "newText": "alpha: " }));
    assert_eq!(client.ask("completion", "menu.gui", [0, 6]), json!([]));

    let hover = client.ask("hover", "menu.gui", [2, 20]);
    assert_eq!(hover["contents"]["value"], "```gui\nTitle ()\n```\n\nBig.\n🐟");
    assert_eq!(hover["range"], range(2, 19, 24));
    let hover = client.ask("hover", "menu.gui", [2, 28]);
    assert!(hover["contents"]["value"].as_str().unwrap().contains("under the pointer"));

    for (position, target) in [([2, 20], range(1, 9, 14)), ([1, 12], range(0, 0, 0))] {
        let found = &client.ask("definition", "menu.gui", position)[0];
        assert_eq!((client.name(&found["uri"]).as_str(), &found["range"]), (PARTS, &target));
    }
}

#[test]
fn a_wrong_request_is_refused_and_the_server_goes_on() {
    let mut client = Client::spawn(Folder::new());
    let code =
        |client: &mut Client, method| client.request(method, &json!({}))["error"]["code"].clone();
    assert_eq!(code(&mut client, "textDocument/hover"), -32002);
    assert_eq!(code(&mut client, "initialize"), Value::Null);
    assert_eq!(code(&mut client, "initialize"), -32600);
    assert_eq!(code(&mut client, "textDocument/rename"), -32601);
    assert_eq!(code(&mut client, "textDocument/hover"), -32602);
    client.notify("textDocument/didOpen", &json!(7));
    client.notify("$/unknown", &json!({}));
    client.change("shut.gui", &json!({ "text": "" }));
    assert_eq!(client.ask("hover", "shut.gui", [0, 0]), Value::Null);
    client.open("a.gui", "é");
    client.change("a.gui", &json!({ "range": range(0, 9, 0), "text": "🐟" }));
    assert_eq!(client.ask("definition", "a.gui", [u32::MAX; 2]), Value::Null);
    assert_eq!(code(&mut client, "shutdown"), Value::Null);
    assert_eq!(code(&mut client, "textDocument/hover"), -32600);
    client.notify("exit", &Value::Null);
    assert_eq!(client.exit_code(), Some(0));
}

#[test]
fn an_exit_with_no_shutdown_is_a_failure() {
    for mut client in [Client::spawn(Folder::new()), Client::start(Folder::new())] {
        client.notify("exit", &Value::Null);
        assert_eq!(client.exit_code(), Some(1));
    }
}

#[rstest]
#[case::nothing("", "without a `shutdown`")]
#[case::no_header("hello\n", "Content-Length")]
#[case::too_long("Content-Length: 18446744073709551615\r\n\r\n", "at most 64 MiB")]
#[case::cut_short("Content-Length: 99\r\n\r\n{", "without a `shutdown`")]
fn input_that_is_not_the_protocol_ends_it_with_a_reason(#[case] input: &str, #[case] reason: &str) {
    let folder = Folder::new();
    let mut command = assert_cmd::Command::from_std(folder.anglerfish("gui lsp"));
    let done = command.write_stdin(input).assert().code(1);
    assert!(String::from_utf8_lossy(&done.get_output().stderr).contains(reason));
}

#[test]
fn a_body_that_is_no_message_is_answered_and_the_next_is_read() {
    let bodies =
        ["{", "[]", r#"{"id":1,"method":"initialize"}"#, r#"{"id":2,"method":"shutdown"}"#];
    let input = bodies.map(|body| format!("Content-Length: {}\r\n\r\n{body}", body.len())).concat();
    let folder = Folder::new();
    let mut command = assert_cmd::Command::from_std(folder.anglerfish("gui lsp"));
    let done = command.write_stdin(input).assert().code(0);
    let output = String::from_utf8_lossy(&done.get_output().stdout);
    assert!(output.contains("-32700") && output.contains("-32600"), "{output}");
}
