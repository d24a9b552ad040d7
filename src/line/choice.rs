//! The lines that a track calls for.

use super::{Line, LineError, LinePlan, OptimiserPlan};
use crate::handling::Handling;
use crate::track::Track;

impl<S: AsRef<[u32]> + AsMut<[u32]>> Line<S> {
    /// All the lines that drivers of a vehicle need on a track, in a collection of your choice. They are its routes;
    /// with none, the optimised way by the main road and by each branch, the quickest first. A line through each pit
    /// lane comes last, for [orders](crate::Order).
    ///
    /// `lend` gives storage, and scratch for the optimiser, of so many words.
    ///
    /// # Errors
    /// As [`LinePlan::build`] and [`OptimiserPlan::build`].
    pub fn for_track<Lines: FromIterator<Self> + AsMut<[Self]>>(
        track: &Track<impl AsRef<[u32]>>,
        handling: &Handling,
        mut lend: impl FnMut(usize) -> S,
    ) -> Result<Lines, LineError> {
        let routes = track.route_count();
        let is_pit_lane =
            |way: Option<usize>| way.and_then(|way| track.branch(way)).is_some_and(|way| way.is_pit_lane());
        let ways = [None].into_iter().chain((0..track.branch_count()).map(Some));
        let mut ways = ways.filter(|&way| routes == 0 || is_pit_lane(way));
        let mut lines: Lines = (0..)
            .map_while(|index| match index < routes {
                true => {
                    let plan = LinePlan::route(index);
                    Some(plan.build(track, handling, lend(plan.words(track, handling))))
                }
                false => {
                    let plan = ways
                        .next()?
                        .map_or(OptimiserPlan::new(), |branch| OptimiserPlan::new().branch(branch));
                    Some(plan.build(track, handling, &mut lend))
                }
            })
            .collect::<Result<_, _>>()?;
        let rank = |line: &Self| (is_pit_lane(line.branch()), line.lap_time().to_bits(), line.branch());
        lines.as_mut().get_mut(routes..).unwrap_or_default().sort_unstable_by_key(rank);
        Ok(lines)
    }
}
