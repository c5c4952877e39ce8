//! One hash for all that a screen goes through.

use anglerfish_core::gui::Screen;
use anglerfish_core::input::{InputCollector, Script};
use anglerfish_core::sim::StateHasher;

/// A digest of the screen after every tick. The steps have ` | ` between them. Each is a line of an
/// input script or, after `run`, statements of the layout language; `wait` lets that many ticks pass.
pub(crate) fn digest(mut screen: Screen, steps: &str) -> String {
    let (mut digest, mut input) = (StateHasher::new(), InputCollector::new());
    for step in steps.split(" | ").map(str::trim) {
        let mut ticks = 1;
        match step.split_once(' ') {
            Some(("run", statements)) => drop(screen.run(statements).unwrap()),
            Some(("wait", count)) => ticks = count.parse().unwrap(),
            _ => {
                let script = Script::parse("step", format!("0 {step}").as_bytes()).unwrap();
                script.events().iter().for_each(|(_, event)| input.push(event.clone()));
            }
        }
        digest.write(&screen);
        for _ in 0..ticks {
            screen.step(&input.tick());
            digest.write(&screen).write(&screen.take_actions());
        }
    }
    assert_eq!(screen.error(), None);
    digest.finish().to_string()
}
