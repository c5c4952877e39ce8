//! A compact copy of the colliders, for the passes that read all of them.
//!
//! A slot is mostly room for a polygon. These 32 bytes of it are all that the broad phase needs, and
//! all that the narrow phase needs of a circle or an upright box.

use super::Collider;
use super::bounds::Extent;
use super::envelope::Envelope;
use super::slots::{ColliderId, Slot};
use crate::math::Vec2;

/// A form, the layers, the mask and the generation of the id. A form is the bits of a radius, and
/// perhaps [`SELECTIVE`].
pub(super) type Details = [u32; 4];

/// Marks the form of a sensor or a one-way collider, whose overlaps need not be contacts.
pub(super) const SELECTIVE: u32 = 1 << 31;
/// Stands for the radius of a shape that is not just its extent with the corners rounded off.
pub(super) const COMPLEX: u32 = f32::INFINITY.to_bits();
/// The form of a copy that must be made again.
const OUTDATED: u32 = u32::MAX;

/// Invariant: each copy is true to its slot, or is listed in `outdated`. Later slots may have none.
#[derive(Default)]
pub(super) struct Compact {
    extents: Vec<Extent>,
    details: Vec<Details>,
    /// Each is worked out when it is first needed, which for a simple shape may be never.
    envelopes: Vec<Envelope>,
    outdated: Vec<u32>,
}

impl Compact {
    /// Follows a change of position alone.
    #[inline]
    pub(super) fn move_to(&mut self, id: ColliderId, position: Vec2) {
        if let Some([x, y, ..]) = self.extents.get_mut(id.index()) {
            (*x, *y) = position.into();
        }
    }

    /// Notes any other change.
    #[inline]
    pub(super) fn outdate(&mut self, id: ColliderId) {
        if let Some([form, ..]) = self.details.get_mut(id.index())
            && std::mem::replace(form, OUTDATED) != OUTDATED
        {
            self.outdated.push(id.index() as u32);
        }
    }

    /// Makes every copy true.
    pub(super) fn refresh(&mut self, slots: &[Slot]) {
        for index in self.outdated.drain(..).map(|index| index as usize) {
            (self.extents[index], self.details[index]) = copy(&slots[index]);
            if let Some(envelope) = self.envelopes.get_mut(index) {
                *envelope = Envelope::UNKNOWN;
            }
        }
        let new = &slots[self.extents.len()..];
        self.extents.reserve(new.len());
        self.details.reserve(new.len());
        for (extent, details) in new.iter().map(copy) {
            self.extents.push(extent);
            self.details.push(details);
        }
    }

    /// By slot. The position of one that is not live is NaN.
    pub(super) fn extents(&self) -> &[Extent] {
        &self.extents
    }

    /// By slot.
    pub(super) fn details(&self) -> &[Details] {
        &self.details
    }

    /// By slot. The caller fills in those that it needs.
    pub(super) fn envelopes(&mut self) -> &mut [Envelope] {
        self.envelopes.resize(self.extents.len(), Envelope::UNKNOWN);
        &mut self.envelopes
    }

    /// Whether the colliders in two slots meet, and their extents overlap.
    #[inline]
    #[expect(clippy::needless_bitwise_bool, reason = "a branch could not be predicted")]
    pub(super) fn boxes_meet(&self, a: usize, b: usize) -> bool {
        let ([ax, ay, aw, ah], [bx, by, bw, bh]) = (self.extents[a], self.extents[b]);
        let ([_, a_layer, a_mask, _], [_, b_layer, b_mask, _]) = (self.details[a], self.details[b]);
        let overlap = ((ax - bx).abs() < aw + bw) & ((ay - by).abs() < ah + bh);
        overlap & (a_mask & b_layer != 0) & (b_mask & a_layer != 0)
    }

    /// The id of the collider in a slot.
    #[inline]
    pub(super) fn id(&self, index: usize) -> ColliderId {
        ColliderId::new(index as u32, self.details[index][3])
    }
}

#[inline]
fn copy(slot: &Slot) -> (Extent, Details) {
    let Collider { shape, position, layer, mask, sensor, one_way, .. } = &slot.collider;
    let (position, extent) = (if slot.is_live { *position } else { Vec2::NAN }, shape.extent());
    let is_simple = shape.is_upright_box() && extent - shape.radius == shape.half;
    let form = if is_simple { shape.radius.to_bits() } else { COMPLEX };
    let form = if *sensor | one_way.is_some() { form | SELECTIVE } else { form };
    ([position.x, position.y, extent.x, extent.y], [form, *layer, *mask, slot.id.generation()])
}
