//! Whole layouts that compile, and gestures to make on them.

use std::fmt;

use arbitrary::{Arbitrary, Result, Unstructured};

use crate::grammar::{GESTURES, LAYOUTS};

/// A layout, grown from [`SKELETON`] by its grammar, and up to twenty gestures.
pub struct Program {
    pub layout: String,
    pub gestures: String,
}

/// The controls and variables that the rules refer to, with holes for the rest.
const SKELETON: &str = r#"
Main () {
    let v = 1;
    Panel (10, 10, 600, 400, name: "panel") {
        Button (10, 10, 90, 30, "Go", name: "button", onClick: F);
        TextField (10, 50, 90, 30, "a b", name: "field", bind: "a");
        Slider (10, 90, 90, 30, name: "slider", onChange: G);
        List (110, 10, 90, 70, [1, 2, 3, 4], name: "rows");
        Bitmap (210, 10, 40, 40, "a.dml", name: "bitmap");
    }
    $B $B
}
E () { let v = 2; $S }
F (v) { $B }
G (w, v) { $B return $a; }
"#;

impl Program {
    /// The first line that differs between programs.
    pub const FIRST_HOLE: usize = 11;
}

impl<'a> Arbitrary<'a> for Program {
    fn arbitrary(choices: &mut Unstructured<'a>) -> Result<Self> {
        let lines = "$G\n".repeat(choices.int_in_range(0..=20)?);
        let gestures = GESTURES.expand(&lines, choices)?;
        Ok(Self { layout: LAYOUTS.expand(SKELETON, choices)?, gestures })
    }
}

/// A crash report shows the layout as it would be saved.
impl fmt::Debug for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n{}", self.layout, self.gestures)
    }
}
