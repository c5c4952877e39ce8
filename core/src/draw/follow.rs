//! A camera that glides after a target.

use super::{Camera, Canvas, Projection, Rect, Sampling};
use crate::math::{self, Vec2, vec2};
use crate::stable_hash::hashed_struct;
use crate::time::TICK_SECONDS;

/// A [`Camera`] that glides after a target and stays inside the level.
///
/// Call [`follow`](Self::follow) once a tick, and draw through [`at`](Self::at). Keep it in the state,
/// so that it rewinds with the rest. If no rule reads it, mark it `#[serde(skip)]`, and the camera
/// can be tuned without breaking replays.
///
/// ```
/// use anglerfish_core::draw::{Camera, FollowCamera, Rect};
/// use anglerfish_core::math::vec2;
///
/// let mut camera = FollowCamera::new().within(Rect::new(0.0, 0.0, 4000.0, 720.0));
/// camera.follow(Camera { center: vec2(30.0, 600.0), zoom: 1.0 });
/// assert_eq!(camera.at(1.0).view().min(), vec2(0.0, 0.0));
///
/// camera.follow(Camera { center: vec2(1000.0, 600.0), zoom: 1.0 });
/// assert!((641.0..1000.0).contains(&camera.at(1.0).center.x));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FollowCamera {
    /// The views at the previous tick and at the latest, once there has been a target.
    views: Option<[Camera; 2]>,
    bounds: Option<Rect>,
    pan_rate: f32,
    zoom_rate: f32,
    canvas: Canvas,
    /// On a canvas for pixel art, the target's centre at the same two ticks.
    targets: Option<[Vec2; 2]>,
}

hashed_struct!(FollowCamera { views, bounds, pan_rate, zoom_rate }
    added { 1 => canvas = Canvas::DEFAULT, 2 => targets = None });

impl Default for FollowCamera {
    fn default() -> Self {
        Self::new()
    }
}

impl FollowCamera {
    /// A camera with no bounds and both rates at 4. It starts on its first target.
    pub fn new() -> Self {
        let canvas = Canvas::DEFAULT;
        Self { views: None, bounds: None, pan_rate: 4.0, zoom_rate: 4.0, canvas, targets: None }
    }

    /// The same camera for another canvas than the default. For one that changes size, draw through
    /// `camera.on(list.canvas()).at(blend)`, and the window's size stays out of the state.
    #[must_use]
    pub fn on(self, canvas: Canvas) -> Self {
        let moved = Self { canvas, ..self };
        Self { views: self.views.map(|views| views.map(|view| moved.confine(view))), ..moved }
    }

    /// The same camera, showing nothing outside `bounds`. Along an axis on which the view is the
    /// larger, it rests on their middle.
    #[must_use]
    pub fn within(self, bounds: Rect) -> Self {
        Self { bounds: Some(bounds), ..self }
    }

    /// Sets how fast the centre catches up: each tick closes `rate / 60` of the gap. From 60 up, it
    /// is fixed to the target.
    #[must_use]
    pub fn pan_rate(self, rate: f32) -> Self {
        Self { pan_rate: rate, ..self }
    }

    /// Sets how fast the zoom catches up, in the unit of [`pan_rate`](Self::pan_rate).
    #[must_use]
    pub fn zoom_rate(self, rate: f32) -> Self {
        Self { zoom_rate: rate, ..self }
    }

    /// Spends one tick moving towards `target`. It [cuts](Self::cut) to one that is more than a
    /// canvas's width away, as after a teleport.
    pub fn follow(&mut self, target: Camera) {
        let (from, width) = (self.between(1.0), self.canvas.size().x);
        if self.views.is_none() || from.center.distance(target.center) * target.zoom > width {
            return self.cut(target);
        }
        let share = |rate: f32| math::min(math::max(0.0, rate * TICK_SECONDS), 1.0);
        let center = from.center.lerp(target.center, share(self.pan_rate));
        let zoom = math::lerp(from.zoom, target.zoom, share(self.zoom_rate));
        self.views = Some([from, self.confine(Camera { center, zoom })]);
        self.targets = self.targets.map(|[_, last]| [last, target.center]);
    }

    /// Goes to `target` at once, with no frames in between.
    pub fn cut(&mut self, target: Camera) {
        self.views = Some([self.confine(target); 2]);
        self.targets = (self.canvas.sampling() == Sampling::Nearest).then_some([target.center; 2]);
    }

    /// The view `blend` of the way from the previous tick to the latest.
    ///
    /// On a canvas for pixel art, a camera that keeps pace with its target stays a whole number of
    /// pixels behind it. Rounded each on its own, the two would shiver against each other.
    pub fn at(&self, blend: f32) -> Camera {
        let mut view = self.between(blend);
        if let (Some([from, to]), Some([was, is])) = (self.views, self.targets) {
            let (target, stride) = (was.lerp(is, blend), is - was);
            let whole = |point: Vec2| (point * view.zoom + 0.5).floor() / view.zoom;
            let keeps_pace = (to.center - from.center - stride).abs().cmplt(stride.abs() / 4.0);
            let locked = whole(target) + whole(view.center - target);
            view = self
                .confine(Camera { center: Vec2::select(keeps_pace, locked, view.center), ..view });
        }
        view
    }

    /// That view on a canvas, to find the point of the world under the pointer.
    pub fn projection(&self, canvas: Canvas, blend: f32) -> Projection {
        Projection::new(self.on(canvas).at(blend), canvas)
    }

    fn between(&self, blend: f32) -> Camera {
        let unmoved = Camera { center: self.canvas.size() / 2.0, zoom: 1.0 };
        self.views.map_or(unmoved, |[from, to]| Camera {
            center: from.center.lerp(to.center, blend),
            zoom: math::lerp(from.zoom, to.zoom, blend),
        })
    }

    fn confine(&self, Camera { center, zoom }: Camera) -> Camera {
        let Some(bounds) = self.bounds else { return Camera { center, zoom } };
        let axis = |start: f32, length: f32, center: f32, half_view: f32| {
            let slack = math::max(0.0, length / 2.0 - half_view);
            let middle = start + length / 2.0;
            middle + (center - middle).clamp(-slack, slack)
        };
        let half: Vec2 = self.canvas.size() / (2.0 * zoom);
        let x = axis(bounds.x, bounds.w, center.x, half.x);
        Camera { center: vec2(x, axis(bounds.y, bounds.h, center.y, half.y)), zoom }
    }
}
