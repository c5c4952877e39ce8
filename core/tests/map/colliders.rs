use anglerfish_core::assets::map::NotSolid;
use anglerfish_core::collision::{Collider, Shape};
use anglerfish_core::math::vec2;
use rstest::rstest;

use crate::{layer, load, tmx};

#[test]
fn every_layer_of_the_name_is_solid_and_no_other() {
    let tiles = layer(r#"<data encoding="csv">1,0,0,2,0,0</data>"#);
    let map = load(&tmx(&format!(
        r#"<group name="g" offsetx="5" visible="0">{tiles}</group>
        <objectgroup name="Walls"><object x="1" y="2" width="4" height="6"/><object/></objectgroup>
        <objectgroup name="things"><object width="9" height="9"/></objectgroup>"#
    )));
    let expected = [(vec2(5.0, 0.0), vec2(21.0, 32.0)), (vec2(1.0, 2.0), vec2(5.0, 8.0))];
    assert_eq!(map.unwrap().colliders("walls"), expected.map(|(a, b)| Collider::between(a, b)));
}

#[rstest]
#[case::rectangle(r#"width="8" height="4">"#, Ok(Shape::rect(vec2(4.0, 2.0))))]
#[case::turned(r#"width="8" height="4" rotation="30">"#, Ok(Shape::rotated(vec2(4.0, 2.0), 30_f32.to_radians())))]
#[case::nearly_a_circle(r#"width="100" height="101"><ellipse/>"#, Ok(Shape::circle(50.0)))]
#[case::oval(r#"width="8" height="4"><ellipse/>"#, Err(NotSolid::Oval))]
#[case::point("><point/>", Err(NotSolid::NoArea))]
#[case::polygon(r#"><polygon points="0,0 5,0 5,5"/>"#, Err(NotSolid::Polygon))]
fn an_object_collides_as_its_outline_or_says_why_not(
    #[case] rest: &str,
    #[case] shape: Result<Shape, NotSolid>,
) {
    let map = load(&tmx(&format!("<objectgroup><object {rest}</object></objectgroup>"))).unwrap();
    let object = &map.layers[0].objects()[0];
    assert_eq!(object.collider(), shape.map(|shape| Collider::new(shape, object.center)));
}
