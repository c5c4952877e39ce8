use std::collections::BTreeMap;

use anglerfish_core::collision::{Collider, SolidTiles, TileBlock};
use anglerfish_core::glam::{IVec2, ivec2};
use anglerfish_core::math::vec2;
use anglerfish_core::sim::StateHash;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rstest::rstest;

/// Every letter is a kind of solid tile.
fn drawn(rows: &[&str]) -> SolidTiles<char> {
    let row = |(y, row): (i32, &&str)| {
        (0..).zip(row.chars()).map(|(x, kind)| (ivec2(x, y), kind)).collect::<Vec<_>>()
    };
    (0..).zip(rows).flat_map(row).filter(|(_, kind)| *kind != '.').collect()
}

/// Each cell of each block, in order.
fn cells(blocks: &[TileBlock<u8>]) -> Vec<([i32; 2], u8)> {
    let mut cells = Vec::new();
    for TileBlock { start, end, kind, .. } in blocks {
        for y in start.y..end.y {
            cells.extend((start.x..end.x).map(|x| ([x, y], *kind)));
        }
    }
    cells.sort_unstable();
    cells
}

#[rstest]
#[case::nothing(&["..."], 0, 0)]
#[case::slab(&["###", "###"], 2, 1)]
#[case::room(&["###", "#.#", "#.#", "###"], 6, 4)]
#[case::two_kinds(&["##~~", "##~~"], 4, 2)]
#[case::shelves(&["##", "..", "##"], 2, 2)]
fn neighbours_of_one_kind_merge(#[case] rows: &[&str], #[case] runs: usize, #[case] blocks: usize) {
    let tiles = drawn(rows);
    assert_eq!((tiles.runs().len(), tiles.blocks().len()), (runs, blocks));
}

#[test]
fn a_block_is_placed_by_the_origin_and_the_size_of_a_cell() {
    let collider = drawn(&["...", ".##"]).blocks()[0].collider(vec2(100.0, 0.0), vec2(16.0, 8.0));
    assert_eq!(collider, Collider::between(vec2(116.0, 8.0), vec2(148.0, 16.0)));
    assert_eq!((collider.position, collider.shape.extent()), (vec2(132.0, 12.0), vec2(16.0, 4.0)));
}

#[test]
fn the_farthest_cells_cause_no_panic() {
    let tiles: SolidTiles<()> = [(IVec2::MIN, ()), (IVec2::MAX, ())].into_iter().collect();
    assert_eq!(tiles.blocks().len(), 2);
}

#[test]
fn the_hash_is_pinned() {
    assert_eq!(StateHash::of(&drawn(&["##~", ".#."])).to_string(), "752d41e021f575e7");
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn blocks_cover_each_cell_once_in_whatever_order_the_cells_come(
        given in prop::collection::vec(([-3..3, -3..3], 0..2_u8), 0..90),
    ) {
        let by_column: BTreeMap<[i32; 2], u8> = given.into_iter().collect();
        let expected: Vec<_> = by_column.clone().into_iter().collect();
        let mut by_row = expected.clone();
        by_row.sort_by_key(|([x, y], _)| (*y, *x));
        let [tiles, same] = [&expected, &by_row].map(|cells| {
            cells.iter().map(|&(cell, kind)| (cell.into(), kind)).collect::<SolidTiles<u8>>()
        });

        prop_assert_eq!(&tiles, &same);
        prop_assert_eq!(&cells(tiles.runs()), &expected);
        prop_assert_eq!(&cells(&tiles.blocks()), &expected);
        for cell in (-4..4).flat_map(|x| (-4..4).map(move |y| [x, y])) {
            prop_assert_eq!(tiles.get(cell.into()), by_column.get(&cell).copied());
        }
    }
}
