//! Traces in GPX and GeoJSON: a racer for each name among the lines or points that have times.

use super::gathering::Gathering;
use super::{Sample, TraceFile};
use crate::ReadOptions;
use crate::earth::{Feature, Features, Origin};
use crate::error::{Result, refuse};

pub(super) fn read(Features { lines, points }: Features, options: &ReadOptions) -> Result<TraceFile> {
    let origin = Origin::of_track(options.origin)?;
    let is_timed = |feature: &&Feature| feature.fixes.iter().any(|fix| fix.time.is_some());
    let Some(features) = [&lines, &points].into_iter().find(|list| list.iter().any(|it| is_timed(&it)))
    else {
        refuse!("its points have no times, so it is no trace");
    };
    let (mut gathering, mut number) = (Gathering::default(), 0);
    gathering.is_logged = true;
    let (mut nameless, mut last_time) = (1, f64::MIN);
    for feature in features.iter().filter(is_timed) {
        // A line with no name goes on from the one before, unless its clock starts again.
        let mut times = feature.fixes.iter().filter_map(|fix| fix.time);
        if feature.name.is_empty() {
            nameless += u32::from(times.clone().next().is_some_and(|first| first < last_time));
            last_time = times.next_back().unwrap_or(last_time);
        }
        let racer = if feature.name.is_empty() { nameless.to_string() } else { feature.name.clone() };
        for &fix in &feature.fixes {
            number += 1;
            let mut add = || match fix.time {
                Some(time) => gathering.add(
                    &racer,
                    Sample { time, at: origin.place(fix)?, z: None, teleport: false, line: number },
                ),
                None => refuse!("it has no time"),
            };
            add().map_err(|error| error.at(format_args!("point {number}")))?;
        }
    }
    gathering.finish(None)
}
