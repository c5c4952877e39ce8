//! Handlers see every animation at their own time, in the middle of one long step too.

use anglerfish_core::time::Millis;
use proptest::prelude::*;
use proptest::sample::select;

use crate::config;
use crate::rig::Rig;

const CONTROLS: &str = r#"
    Panel (0, 0, 99, 99, name: "p0", onAnimationStopped: H0)
    {
        Panel (5, 5, 50, 50, name: "p1", horizSizing: "width", onAnimationStopped: H1)
        {
            Panel (5, 5, 9, 9, name: "p2", vertSizing: "relative");
        }
    }
    List (0, 0, 50, 40, [1, 2, 3], name: "p3", selected: 2) { Panel (0, 0, 9, 99, name: "p4"); }
"#;

/// `%` stands for a control, `@` for a number and `#` for a handler.
const STATEMENTS: [&str; 11] = [
    "%.animateCenter (@, 9, 3, @);",
    "%.animateExtent (@, 7, 0, @);",
    "%.animateBounds (1, 2, @, @, 0, @);",
    "%.w = %.w + p1.h;",
    r#"Action ("seen", %.x, %.h, %.getGlobalCenter (), %.isAnimating ());"#,
    "After (@, #);",
    "%.onAnimationStopped = #;",
    "%.cancelAllAnimations ();",
    r#"% { Panel (1, 1, 9, 9, horizSizing: "relative"); }"#,
    "Panel (0, 0, 1, 1, onAnimationStopped: #).animateAlpha (0, 0, @).remove ();",
    "p3.rowHeight = @;",
];

fn block(most: usize) -> impl Strategy<Value = String> {
    let statement = (select(&STATEMENTS), 0..5_u8, 1..40_u8, 0..2_u8).prop_map(
        |(form, control, number, handler)| {
            let form = form.replace('%', &format!("p{control}")).replace('@', &number.to_string());
            form.replace('#', &format!("H{handler}"))
        },
    );
    prop::collection::vec(statement, 1..most).prop_map(|statements| statements.join(" "))
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn one_leap_equals_a_step_for_each_millisecond(main in block(10), first in block(4), second in block(4)) {
        let handlers = format!("H0 () {{ {first} }} H1 () {{ {second} }}");
        let [mut leapt, mut walked] = [(); 2].map(|()| Rig::with(&format!("{CONTROLS} {main}"), &handlers));
        leapt.advance(Millis(60));
        (0..60).for_each(|_| walked.advance(Millis(1)));
        if walked.error().is_none() {
            prop_assert_eq!(leapt.log(), walked.log());
            prop_assert_eq!(leapt.state_hash(), walked.state_hash());
        }
    }
}
