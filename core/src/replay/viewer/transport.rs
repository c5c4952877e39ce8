//! The viewer's controls: which tick the user wants to see.

use super::layout::{panel, track};
use crate::draw::Canvas;
use crate::input::{Button, Event, InputSnapshot, Key};
use crate::stable_hash::hashed_struct;
use crate::time::{TICK_RATE, Tick};

/// Positions and speeds count eighths of a tick, the slowest speed.
const WHOLE: u64 = 8;
const FASTEST: u64 = 16 * WHOLE;
const SKIP: Tick = Tick(5 * TICK_RATE as u64);

#[derive(Clone, Copy)]
pub(super) struct Transport {
    pub(super) length: Tick,
    pub(super) paused: bool,
    position: u64,
    speed: u64,
    dragging: bool,
    pub(super) canvas: Canvas,
}

hashed_struct!(Transport { length, paused, position, speed, dragging } added { 1 => canvas = Canvas::DEFAULT });

impl Transport {
    pub(super) fn new(length: Tick) -> Self {
        Self {
            length,
            paused: false,
            position: 0,
            speed: WHOLE,
            dragging: false,
            canvas: Canvas::DEFAULT,
        }
    }

    /// The tick to show: between two ticks, the later.
    pub(super) fn goal(&self) -> Tick {
        Tick(self.position.div_ceil(WHOLE))
    }

    /// As a multiple of normal speed.
    pub(super) fn speed(&self) -> f32 {
        self.speed as f32 / WHOLE as f32
    }

    /// How far to draw between the goal and the tick before it, so that slow motion is smooth.
    pub(super) fn blend(&self, frame: f32) -> f32 {
        if self.paused || self.dragging {
            return 1.0;
        }
        let ahead = (self.goal().0 * WHOLE - self.position) as f32;
        let behind = (1.0 - frame) * self.speed.min(WHOLE) as f32;
        (1.0 - (ahead + behind) / WHOLE as f32).clamp(0.0, 1.0)
    }

    pub(super) fn step(&mut self, input: &InputSnapshot) {
        for (event, _) in input.events() {
            match *event {
                Event::KeyDown(Key::Space) => self.toggle(),
                Event::KeyDown(key) | Event::KeyRepeat(key) => self.obey(key),
                Event::Resize(size) => self.canvas = self.canvas.resized(size),
                _ => {}
            }
        }
        self.drag(input);
        if !self.paused && !self.dragging {
            self.position = (self.position + self.speed).min(self.length.0 * WHOLE);
            self.paused = self.position == self.length.0 * WHOLE;
        }
    }

    fn toggle(&mut self) {
        if self.paused && self.goal() == self.length {
            self.seek(Tick(0));
        }
        self.paused = !self.paused;
    }

    fn obey(&mut self, key: Key) {
        self.paused |= matches!(key, Key::Period | Key::Comma);
        match key {
            Key::Period => self.seek(self.goal() + Tick(1)),
            Key::Comma => self.seek(self.goal() - Tick(1)),
            Key::Right => self.seek(self.goal() + SKIP),
            Key::Left => self.seek(self.goal() - SKIP),
            Key::Home => self.seek(Tick(0)),
            Key::End => self.seek(self.length),
            Key::Up => self.speed = (self.speed * 2).min(FASTEST),
            Key::Down => self.speed = (self.speed / 2).max(1),
            _ => {}
        }
    }

    fn drag(&mut self, input: &InputSnapshot) {
        if let Some(pointer) = input.pointer() {
            self.dragging |= input.pressed(Button::Left) && panel(self.canvas).contains(pointer);
            if self.dragging {
                let track = track(self.canvas);
                let fraction = f64::from((pointer.x - track.x) / track.w);
                self.seek(Tick((fraction * self.length.0 as f64).round() as u64));
            }
        }
        self.dragging &= input.is_down(Button::Left);
    }

    fn seek(&mut self, tick: Tick) {
        self.position = tick.min(self.length).0 * WHOLE;
    }
}
