use anglerfish_core::assets::FileError;
use anglerfish_core::draw::{Draw, DrawList, Rect, Text};
use anglerfish_core::replay::{Replayable, Session, TimeFlow};
use anglerfish_core::sim::{PlainState, Simulation, StateHash};

/// It shows the moment that it is drawn at, in ticks.
#[derive(Clone, serde::Serialize)]
struct Clock(f32);

impl PlainState for Clock {
    type Input = ();

    fn update(&mut self, (): &()) {
        self.0 += 1.0;
    }
}

impl Replayable for Clock {
    const GAME: &str = "clock";
    type Setup = ();

    fn start((): &(), _rules: u32) -> Result<Self, FileError> {
        Ok(Self(0.0))
    }
}

impl Draw for Clock {
    fn draw(&self, list: &mut DrawList, blend: f32) {
        list.text(Text::new(&(self.0 - 1.0 + blend).to_string(), Rect::CANVAS));
    }
}

/// What two frames of one tick show.
fn frames(session: &Session<Clock>) -> [String; 2] {
    [0.25, 0.75].map(|blend| {
        let mut list = DrawList::new();
        session.draw(&mut list, blend);
        list.labels().map(|label| label.text.string).collect()
    })
}

fn after_three_ticks() -> Session<Clock> {
    let mut session = Session::new(()).unwrap();
    (0..3).for_each(|_| session.step(&()));
    session
}

#[test]
fn frames_run_the_way_that_time_does() {
    let mut session = after_three_ticks();
    assert_eq!(frames(&session), ["2.25", "2.75"]);
    session.rewind();
    assert_eq!(frames(&session), ["1.75", "1.25"]);
    session.pause();
    assert_eq!(frames(&session), ["2", "2"]);
}

#[test]
fn the_picture_is_still_at_the_start_and_where_a_rewind_runs_out() {
    assert_eq!(frames(&Session::new(()).unwrap()), ["0", "0"]);
    let mut session = after_three_ticks();
    while session.rewind() {}
    assert_eq!(frames(&session), ["0", "0"]);
}

#[test]
fn the_flow_is_in_snapshots_and_not_in_the_hash() {
    let mut session = after_three_ticks();
    let (snapshot, hash) = (session.snapshot().unwrap(), StateHash::of(&session));
    session.pause();
    assert_eq!((session.flow(), StateHash::of(&session)), (TimeFlow::Stopped, hash));
    session.restore(&snapshot);
    assert_eq!([session.flow(), session.clone().flow()], [TimeFlow::Forward; 2]);
}

#[test]
fn the_hash_of_a_flow_is_pinned() {
    let flows = [TimeFlow::Forward, TimeFlow::Backward, TimeFlow::Stopped];
    assert_eq!(StateHash::of(&flows), StateHash::of(&[0_u32, 1, 2]));
}
