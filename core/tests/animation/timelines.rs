use anglerfish_core::animation::{Animator, Signal, Timeline, TimelineError, Tween};
use anglerfish_core::time::Millis;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

type Pair = [f32; 2];
type Log = Vec<(u64, &'static str)>;

fn slide(axis: usize, from: f32, to: f32, duration: u64) -> Timeline<Pair> {
    Timeline::of(move |pair: &mut Pair| &mut pair[axis], Tween::new(from, to, Millis(duration)))
}

fn play(timeline: &Timeline<Pair>, steps: &[u64]) -> (Pair, Log) {
    let (mut animator, mut pair, mut log) = (Animator::new(), [-1.0; 2], Log::new());
    animator.play(timeline.clone());
    for &step in steps {
        animator.advance(Millis(step), &mut pair, |animator, signal| {
            let name = if let Signal::Event(_, name) = signal { name } else { "finished" };
            log.push((animator.now().0, name));
        });
    }
    (pair, log)
}

#[test]
fn zero_duration_reaches_the_target_at_once_and_completes_once() {
    let jump = slide(0, 0.0, 5.0, 0);
    assert_eq!(play(&jump, &[0]), ([5.0, -1.0], vec![(0, "finished")]));
    assert_eq!(play(&jump, &[0, 0, 9]), play(&jump, &[0]));
}

#[test]
fn an_empty_loop_and_an_endless_reversal_are_refused() {
    let empty = Timeline::sequence([slide(0, 0.0, 1.0, 0), Timeline::event("tick")]);
    assert_eq!(empty.repeat_for_ever().err(), Some(TimelineError::EmptyLoop));
    let endless = slide(0, 0.0, 1.0, 1).repeat_for_ever().unwrap();
    assert_eq!(endless.reverse().err(), Some(TimelineError::Endless));
}

#[test]
fn three_segments_advanced_at_once_give_the_value_and_events_of_single_steps() {
    let segment = |from, name| [slide(0, from, from + 10.0, 10), Timeline::event(name)];
    let timeline =
        Timeline::sequence([segment(0.0, "a"), segment(50.0, "b"), segment(90.0, "c")].concat());
    assert_eq!(play(&timeline, &[25]), ([95.0, -1.0], vec![(10, "a"), (20, "b")]));
    assert_eq!(play(&timeline, &[25]), play(&timeline, &[1; 25]));
}

#[test]
fn a_handler_that_cancels_and_starts_disturbs_no_other_completion() {
    for steps in [&[15][..], &[1; 15], &[10, 5]] {
        let (mut animator, mut pair, mut signals) = (Animator::new(), [0.0; 2], Vec::new());
        let a = animator.play(slide(0, 0.0, 1.0, 10));
        let b = animator.play(slide(1, 0.0, 1.0, 10));
        for &step in steps {
            animator.advance(Millis(step), &mut pair, |animator, signal| {
                signals.push(signal);
                if signal == Signal::Finished(a) {
                    animator.cancel(a);
                    animator.play(slide(0, 0.0, 20.0, 20));
                }
            });
        }
        assert_eq!(signals, [Signal::Finished(a), Signal::Finished(b)]);
        assert_eq!(pair, [5.0, 1.0]);
    }
}

#[test]
fn a_handler_that_keeps_restarting_an_empty_timeline_cannot_stop_the_clock() {
    let (mut animator, mut completions) = (Animator::new(), 0);
    animator.play(Timeline::wait(Millis(0)));
    animator.advance(Millis(9), &mut (), |animator, _| {
        completions += 1;
        animator.play(Timeline::wait(Millis(0)));
    });
    assert_eq!(completions, 10);
}

#[test]
fn laps_meet_without_losing_or_repeating_an_event() {
    let lap =
        Timeline::sequence([Timeline::event("go"), slide(0, 0.0, 4.0, 4), Timeline::event("lap")]);
    let log = vec![(0, "go"), (4, "lap"), (4, "go"), (8, "lap"), (8, "finished")];
    assert_eq!(play(&lap.clone().repeat(2), &[99]), ([4.0, -1.0], log));
    assert_eq!(play(&lap.repeat_for_ever().unwrap(), &[4001]).0, [1.0, -1.0]);
}

#[test]
fn seeking_skips_events_and_going_back_repeats_them() {
    let timeline =
        Timeline::sequence([slide(0, 0.0, 8.0, 8), Timeline::event("x"), slide(1, 0.0, 8.0, 8)]);
    let (mut animator, mut pair, mut events) = (Animator::new(), [0.0; 2], 0);
    let id = animator.play(timeline);
    for (position, expected) in [(9, ([8.0, 3.0], 0)), (0, ([2.0, 0.0], 0)), (7, ([8.0, 1.0], 1))] {
        animator.seek(id, Millis(position));
        animator.advance(Millis(2), &mut pair, |_, _| events += 1);
        assert_eq!((pair, events), expected);
    }
}

/// A timeline as a tree, whose events are found by unrolling it.
#[derive(Clone, Debug)]
enum Plan {
    Slide(usize, u64),
    Event(&'static str),
    Sequence(Vec<Plan>),
    Parallel(Vec<Plan>),
    Repeat(Box<Plan>, u32),
    Reverse(Box<Plan>),
}

impl Plan {
    fn build(&self) -> Timeline<Pair> {
        match self {
            Self::Slide(axis, length) => slide(*axis, *length as f32, 20.0, *length),
            Self::Event(name) => Timeline::event(name),
            Self::Sequence(parts) => Timeline::sequence(parts.iter().map(Self::build)),
            Self::Parallel(parts) => Timeline::parallel(parts.iter().map(Self::build)),
            Self::Repeat(body, times) => body.build().repeat(*times),
            Self::Reverse(body) => body.build().reverse().unwrap(),
        }
    }

    fn unroll(&self) -> (u64, Log) {
        let join = |parts: &[Self], in_turn: bool| {
            parts.iter().map(Self::unroll).fold((0, Log::new()), |(end, mut all), (length, log)| {
                let start = if in_turn { end } else { 0 };
                all.extend(log.iter().map(|&(time, name)| (start + time, name)));
                (end.max(start + length), all)
            })
        };
        match self {
            Self::Slide(_, length) => (*length, Log::new()),
            Self::Event(name) => (0, vec![(0, name)]),
            Self::Sequence(parts) => join(parts, true),
            Self::Parallel(parts) => join(parts, false),
            Self::Repeat(body, times) => {
                let times = if body.unroll().0 == 0 { 1.min(*times) } else { *times };
                join(&vec![(**body).clone(); times as usize], true)
            }
            Self::Reverse(body) => {
                let (length, log) = body.unroll();
                (length, log.iter().map(|&(time, name)| (length - time, name)).collect())
            }
        }
    }
}

fn plans() -> impl Strategy<Value = Plan> {
    let slide = (0..2_usize, 0..9_u64).prop_map(|(axis, length)| Plan::Slide(axis, length));
    let event = prop::sample::select(&["a", "b", "c"][..]).prop_map(Plan::Event);
    prop_oneof![slide, event].prop_recursive(4, 40, 4, |plan| {
        prop_oneof![
            prop::collection::vec(plan.clone(), 0..5).prop_map(Plan::Sequence),
            prop::collection::vec(plan.clone(), 0..4).prop_map(Plan::Parallel),
            (plan.clone(), 0..4_u32).prop_map(|(body, times)| Plan::Repeat(body.into(), times)),
            plan.prop_map(|body| Plan::Reverse(body.into())),
        ]
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn one_big_step_equals_many_small_ones_and_a_seek(
        plan in plans(),
        steps in prop::collection::vec(0..7_u64, 1..20),
    ) {
        let (timeline, total, mut sought) = (plan.build(), steps.iter().sum(), [-1.0; 2]);
        timeline.seek(Millis(total), &mut sought);
        prop_assert_eq!(play(&timeline, &steps), play(&timeline, &[total]));
        prop_assert_eq!(play(&timeline, &steps).0, sought);
    }

    #[test]
    fn events_come_in_order_at_the_times_of_the_unrolled_plan(plan in plans()) {
        let (length, mut expected) = plan.unroll();
        let (_, mut log) = play(&plan.build(), &[u64::MAX]);
        prop_assert!(log.is_sorted_by_key(|(time, _)| *time));
        prop_assert_eq!(log.pop(), Some((length, "finished")));
        expected.sort_unstable();
        log.sort_unstable();
        prop_assert_eq!(log, expected);
    }
}

#[test]
fn an_animation_that_stops_within_a_step_leaves_the_value_of_that_moment() {
    let (mut animator, mut pair) = (Animator::new(), [-1.0; 2]);
    let cut = animator.play(slide(0, 0.0, 100.0, 100));
    animator.play(slide(1, 0.0, 8.0, 40));
    animator.play(slide(1, 0.0, 5.0, 20));
    animator.advance(Millis(70), &mut pair, |animator, _| {
        animator.seek(cut, Millis(90));
        animator.cancel(cut);
        let unseen = animator.play(slide(0, 7.0, 7.0, 9));
        animator.cancel(unseen);
    });
    assert_eq!((pair, animator.is_idle()), ([20.0, 8.0], true));
}
