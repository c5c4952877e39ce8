//! What is in a level, and what its maker should look at.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::Arc;

use serde::Serialize;

use super::placement::Placed;
use super::plan::Plan;
use super::reader::nearest;
use super::survey::Survey;
use super::winnable;
use crate::assets::map::Map;
use crate::game::chart::Chart;
use crate::game::placeholders;
use crate::game::tuning::{BUILT_IN, Tuning};

/// The result of [`Level::check`](super::Level::check).
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct LevelReport {
    /// The level's title.
    pub title: String,
    /// The tiles on its `walls` layers.
    pub wall_tiles: usize,
    /// The rectangles and circles on its `walls` layers.
    pub wall_shapes: usize,
    /// How many objects it has of each class that the game knows.
    pub objects: BTreeMap<String, usize>,
    /// Likely mistakes. None of them stops the level from loading.
    pub warnings: Vec<String>,
}

impl LevelReport {
    pub(super) fn new(
        map: &Map,
        plan: &Plan,
        survey: &Survey,
        unused: &[String],
        chart: &dyn Fn(f32) -> Arc<Chart>,
    ) -> Self {
        let has = |class: &str| survey.classes.contains_key(class);
        let tuning = Tuning::parse(BUILT_IN).ok();
        let radius = tuning.as_ref().map_or(0.0, |tuning| tuning.stage(plan.stage).radius);
        let mut warnings = [unused, &survey.warnings].concat();
        if !map.layers.iter().any(|layer| layer.is_named("walls")) {
            warnings.push("no layer is named `walls`, so only the map's edge is solid".to_owned());
        }
        if !has("exit") {
            warnings.push("there is no `exit`, so the level cannot be won".to_owned());
        }
        for placement in &survey.placements {
            let (name, radius, fate) = match placement.what {
                Placed::Player => ("the player", radius, "it starts in the nearest open water"),
                Placed::Prey { .. } => ("a prey", 0.1, "it cannot be eaten"),
                Placed::Hunter { .. } => ("a hunter", 0.1, "it cannot hunt"),
                Placed::Pearl { .. } => ("a pearl", 0.1, "it may be out of reach"),
                Placed::Exit => ("an exit", 0.1, "it may be out of reach"),
                _ => continue,
            };
            if !survey.walls.fits(placement.at, radius) {
                warnings.push(format!(
                    "{name} at ({}, {}) is inside a wall; {fate}",
                    placement.at.x, placement.at.y
                ));
            }
        }
        warnings.extend(unknown_placeholders(survey));
        if let Some(tuning) = &tuning {
            warnings.extend(winnable::obstacles(plan, survey, tuning, &chart(radius)));
        }
        let (title, objects) = (plan.title.clone(), survey.classes.clone());
        Self {
            title,
            wall_tiles: survey.wall_tiles,
            wall_shapes: survey.wall_shapes,
            objects,
            warnings,
        }
    }
}

fn unknown_placeholders(survey: &Survey) -> Vec<String> {
    /// The most for one text.
    const MOST: usize = 5;
    let (mut warnings, mut read) = (Vec::new(), BTreeSet::new());
    for placement in &survey.placements {
        // Signs from one template share their text.
        let Some(words) = placement.words().filter(|it| read.insert(Arc::as_ptr(it))) else {
            continue;
        };
        warnings.extend(placeholders::unknown(words).take(MOST).map(|name| {
            let meant = nearest(&name.to_lowercase(), &placeholders::NAMES).unwrap_or_default();
            let (class, at) = (placement.class, placement.at);
            format!(
                "the {class} at ({}, {}) has the unknown placeholder {{{name}}}; did you mean `{{{meant}}}`?",
                at.x, at.y
            )
        }));
    }
    warnings
}

/// The counts, one a line. Warnings are left to the caller, who may send them elsewhere.
impl fmt::Display for LevelReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "title: {:?}\nwall tiles: {}\nwall shapes: {}",
            self.title, self.wall_tiles, self.wall_shapes
        )?;
        self.objects.iter().try_for_each(|(class, count)| write!(f, "\n{class}: {count}"))
    }
}
