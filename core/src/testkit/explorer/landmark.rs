//! Things that a player should be able to reach.

use std::fmt;

use crate::assets::map::Object;
use crate::draw::Rect;

/// An object, a region, a screen or a control that the explorer tries to reach, and lists if it cannot.
///
/// ```
/// use anglerfish_core::{draw::Rect, testkit::Landmark};
///
/// let attic = Landmark::new("room", "attic").at(Rect::new(0.0, 0.0, 64.0, 32.0));
/// assert_eq!(attic.to_string(), r#"room "attic" at 32, 16"#);
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Landmark {
    /// Its number in Tiled, or 0.
    pub id: u32,
    /// What kind of thing it is.
    pub class: String,
    /// Its name, which may be empty.
    pub name: String,
    /// Where it is, in world units.
    pub area: Option<Rect>,
    /// A number of the game's choosing, for [`Explore::touches`](super::Explore::touches).
    pub user: u64,
}

impl Landmark {
    /// One with no id and no place.
    pub fn new(class: impl Into<String>, name: impl Into<String>) -> Self {
        Self { id: 0, class: class.into(), name: name.into(), area: None, user: 0 }
    }

    /// The same in a place.
    #[must_use]
    pub fn at(self, area: Rect) -> Self {
        Self { area: Some(area), ..self }
    }
}

impl From<&Object> for Landmark {
    fn from(object: &Object) -> Self {
        let parts = object.colliders().into_iter().map(|part| part.bounds());
        let area = parts.reduce(Rect::union).unwrap_or(Rect::around(object.center, object.size));
        Self { id: object.id, ..Self::new(&object.class, &object.name).at(area) }
    }
}

impl fmt::Display for Landmark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.class)?;
        if self.id != 0 {
            write!(f, " {}", self.id)?;
        }
        if !self.name.is_empty() {
            write!(f, " {:?}", self.name)?;
        }
        self.area.map_or(Ok(()), |it| write!(f, " at {:.0}, {:.0}", it.center().x, it.center().y))
    }
}
