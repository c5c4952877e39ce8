//! Numbers as text.

use rstest::rstest;

use crate::rig::Rig;

#[rstest]
#[case("fixed (-0.001, 1)", "0.0")]
#[case("fixed (-0.4, 0)", "0")]
#[case("fixed (-0.06, 1)", "-0.1")]
#[case("[fixed (2.5, 0), round (2.5), fixed (-0.5, 0)]", "[3, 3, -1]")]
#[case("[fixed (0.125, 2), fixed (-0.375, 2), fixed (9.25, 1)]", "[0.13, -0.38, 9.3]")]
#[case("fixed (1.005, 2)", "1.00")]
#[case("fixed (1 + 1 / 2097152, 20)", "1.00000047683715820313")]
#[case(r#"pad (-5, 3, "0")"#, "-05")]
#[case(r#"pad ("+1.5", 6, "0")"#, "+001.5")]
#[case("pad (-5, 3)", " -5")]
#[case(r#"pad ("-a", 3, "0")"#, "0-a")]
fn a_number_reads_as(#[case] expression: &str, #[case] expected: &str) {
    assert_eq!(Rig::new("").eval(expression), expected);
}
