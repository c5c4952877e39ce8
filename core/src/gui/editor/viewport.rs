//! The zoom and pan of the canvas.

use crate::draw::{CANVAS, Rect};
use crate::gui::view::View;
use crate::kit_rules;
use crate::math::{Vec2, max, pow, vec2};
use crate::stable_hash::hashed_struct;

/// The space around a layout that is fitted to the canvas, in pixels of the window.
const FIRST_MARGIN: Vec2 = vec2(12.0, 12.0);
/// The same with room for the buttons above and below it.
const MARGIN: Vec2 = vec2(12.0, 30.0);

/// The point of the layout that a view draws at a point of the window.
pub(crate) fn to_layout(view: View, at: Vec2) -> Vec2 {
    (at - view.offset) / view.scale
}

#[derive(Clone, Copy, Debug)]
struct Framing {
    zoom: f32,
    /// The point of the layout that is in the middle of the canvas.
    center: Vec2,
}
hashed_struct!(Framing { zoom, center });

/// The part of the layout that the canvas shows. Its methods take the canvas's rectangle in the
/// window, which the interface may change at any time.
#[derive(Clone, Debug)]
pub(crate) struct Viewport {
    /// `None` while the layout is fitted to the canvas.
    framing: Option<Framing>,
    /// The size of the layout.
    page: Vec2,
}
hashed_struct!(Viewport { framing } added { 1 => page = CANVAS });

impl Viewport {
    pub(crate) fn new(page: Vec2) -> Self {
        Self { framing: None, page }
    }

    fn framing(&self, canvas: Rect) -> Framing {
        let margin = if kit_rules::has_first_screens() { FIRST_MARGIN } else { MARGIN };
        let zoom = max(0.05, ((canvas.size() - 2.0 * margin) / self.page).min_element());
        self.framing.unwrap_or(Framing { zoom, center: self.page / 2.0 })
    }

    /// Where the layout lies in the window.
    pub(crate) fn view(&self, canvas: Rect) -> View {
        let Framing { zoom, center } = self.framing(canvas);
        View { offset: (canvas.center() - center * zoom).round(), scale: zoom }
    }

    /// Shows the whole layout, as large as it fits.
    pub(crate) fn fit(&mut self) {
        self.framing = None;
    }

    /// Zooms by steps of √2, keeping a point of the window over the same point of the layout.
    pub(crate) fn zoom_about(&mut self, canvas: Rect, steps: f32, at: Vec2) {
        let (old, fixed) = (self.framing(canvas), to_layout(self.view(canvas), at));
        let zoom = step_zoom(old.zoom, steps);
        let center = fixed + (old.center - fixed) * old.zoom / zoom;
        self.framing = Some(Framing { zoom, center });
    }

    /// Zooms by steps of √2, and centres on a point of the layout if one is given.
    pub(crate) fn zoom_to(&mut self, canvas: Rect, steps: f32, center: Option<Vec2>) {
        let old = self.framing(canvas);
        let zoom = step_zoom(old.zoom, steps);
        self.framing = Some(Framing { zoom, center: center.unwrap_or(old.center) });
    }

    /// Moves the middle of the canvas by pixels of the layout.
    pub(crate) fn pan(&mut self, canvas: Rect, by: Vec2) {
        let old = self.framing(canvas);
        self.framing = Some(Framing { center: old.center + by, ..old });
    }
}

/// The zoom some steps of √2 from `old`. It is a whole power of 2^¼, so zooming passes through 100%.
fn step_zoom(old: f32, steps: f32) -> f32 {
    let quarters = (libm::log2f(old) * 4.0 + 2.0 * steps).round();
    // Rounding can swallow a small turn of the wheel, which must still zoom.
    let has_moved = (pow(2.0, quarters / 4.0) - old) * steps > 0.0;
    let quarters = if has_moved { quarters } else { quarters + steps.signum() };
    pow(2.0, quarters.clamp(-8.0, 12.0) / 4.0)
}
