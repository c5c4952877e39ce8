//! Layouts of any length.

use anglerfish_core::gui::{Layout, Screen, SyntaxTree};

/// A layout that defines `dialogs` functions and calls each once.
pub fn source(dialogs: usize) -> String {
    let dialog = |n| {
        format!(
            r#"// Dialog {n}.
Dialog{n} (title)
{{
    Panel ({n}, 20, 400, 300, name: "dialog{n}", fill: [16, 32, 48])
    {{
        Text (10, 10, title + " {n}", size: 24);
        for (row in 0..2) {{ Button (10, 50 + row * 40, 120, 32, "Go", action: "go", tag: row); }}
    }}
    if (Get ("hidden", false)) {{ dialog{n}.visible = false; }}
}}
"#
        )
    };
    let calls: String = (0..dialogs).map(|n| format!("    Dialog{n} (\"Title\");\n")).collect();
    format!("Main ()\n{{\n{calls}}}\n") + &(0..dialogs).map(dialog).collect::<String>()
}

/// From text to a syntax tree.
pub fn parse(source: &str) {
    assert!(SyntaxTree::parse(source).is_valid());
}

/// From text to a screen of controls.
pub fn open(source: &str) {
    Screen::open(&Layout::from_source(source).expect("it compiles"), []).expect("it runs");
}
