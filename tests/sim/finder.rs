//! The finder gives a driver the racers that matter, and no others.

use chicane::{FinderError, Layout, Motion, Neighbour, NeighbourFinder, RacerId, RoadPoint, Track};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const SQUARE: [[f32; 2]; 4] = [[0.0, 0.0], [250.0, 0.0], [250.0, 250.0], [0.0, 250.0]];

fn track(layout: Layout, corners: &[[f32; 2]]) -> Track<Vec<u32>> {
    let road: Vec<_> = corners.iter().map(|&at| RoadPoint::new(at, 6.0, 6.0)).collect();
    let layout = layout.road(&road);
    layout.build(vec![0; layout.words()]).unwrap()
}

fn finder(track: &Track<Vec<u32>>, distances: &[f32]) -> NeighbourFinder<32> {
    let mut finder = NeighbourFinder::new(track);
    for (index, &distance) in distances.iter().enumerate() {
        finder.update(RacerId::new(index), distance).unwrap();
    }
    finder
}

/// The neighbours of racer 0, with everyone on the centre line.
fn found(track: &Track<Vec<u32>>, distances: &[f32], heights: &[f32], sight: [f32; 2]) -> Vec<usize> {
    let describe = |id: RacerId| {
        let section = track.section(distances[id.index()]);
        let mut motion = Motion::new(section.at, [0.0; 2], section.direction);
        motion.height = heights.get(id.index()).copied();
        Neighbour::new(id, motion, 4.0, 1.5)
    };
    let neighbours = finder(track, distances).neighbours(RacerId::new(0), sight, describe);
    neighbours.iter().map(|neighbour| neighbour.id.index()).collect()
}

#[test]
fn neighbours_are_in_sight_and_nearest_first_whatever_their_lap() {
    let distances = [990.0, 3020.0, 985.0, 900.0, 400.0, -1000.0];
    assert_eq!(found(&track(Layout::circuit(), &SQUARE), &distances, &[], [30.0, 100.0]), [2, 5, 1]);
}

#[test]
fn an_open_course_does_not_wrap() {
    let track = track(Layout::open_course(), &SQUARE);
    assert_eq!(found(&track, &[745.0, 5.0, 760.0], &[], [50.0, 50.0]), [2]);
}

#[test]
fn in_a_crowd_most_neighbours_are_ahead() {
    let behind = (1..=10_u8).map(|step| 100.0 - f32::from(step));
    let ahead = (1..=10_u8).map(|step| 100.0 + 10.0 * f32::from(step));
    let distances: Vec<f32> = [100.0].into_iter().chain(behind).chain(ahead).collect();
    let track = track(Layout::circuit(), &SQUARE);
    assert_eq!(found(&track, &distances, &[], [50.0, 150.0]), [1, 2, 11, 12, 13, 14, 15, 16]);
    assert_eq!(found(&track, &distances, &[], [50.0, 25.0]), [1, 2, 11, 12, 3, 4, 5, 6]);
}

#[test]
fn on_a_short_circuit_nobody_is_listed_twice() {
    assert_eq!(found(&track(Layout::circuit(), &SQUARE), &[0.0, 300.0, 800.0], &[], [2e3, 2e3]), [2, 1]);
}

#[test]
fn the_other_level_of_a_crossing_is_left_out() {
    let eight = track(Layout::circuit(), &[[-30.0, -30.0], [30.0, 30.0], [30.0, -30.0], [-30.0, 30.0]]);
    let (first_pass, second_pass) = (42.4, 187.3);
    assert_eq!(found(&eight, &[first_pass, second_pass, 60.0], &[], [200.0, 200.0]), [2]);

    let square = track(Layout::circuit(), &SQUARE);
    assert_eq!(found(&square, &[100.0, 102.0, 130.0], &[0.0, 6.0, 6.0], [50.0, 50.0]), [2]);
}

#[test]
fn bad_input_is_refused_and_changes_nothing() {
    let mut finder = finder(&track(Layout::circuit(), &SQUARE), &[1.0, 2.0]);
    let (before, known, unknown) = (finder.clone(), RacerId::new(1), RacerId::new(32));
    assert_eq!(finder.update(unknown, 0.0), Err(FinderError::UnknownRacer));
    assert_eq!(finder.update(known, f32::NAN), Err(FinderError::Distance));
    finder.remove(unknown);
    assert_eq!(finder.ahead(unknown).count() + finder.behind(RacerId::new(2)).count(), 0);
    assert_eq!(finder, before);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn after_any_moves_the_order_is_that_of_a_sort(
        moves in prop::collection::vec((0..12_usize, prop::option::weighted(0.8, 0..20_u8)), 1..80),
    ) {
        let track = track(Layout::circuit(), &SQUARE);
        let (mut finder, mut afresh) = (finder(&track, &[]), finder(&track, &[]));
        let mut latest = [None; 12];
        for (index, step) in moves {
            latest[index] = step.map(|step| 50.0 * f32::from(step));
            match latest[index] {
                Some(distance) => finder.update(RacerId::new(index), distance).unwrap(),
                None => finder.remove(RacerId::new(index)),
            }
        }
        let mut sorted: Vec<_> = (0..12).filter_map(|index| Some((latest[index]?, RacerId::new(index)))).collect();
        sorted.sort_by(|a, b| a.partial_cmp(b).unwrap());

        for (rank, &(own, id)) in sorted.iter().enumerate() {
            afresh.update(id, own).unwrap();
            let further = sorted[rank + 1..].iter().map(|&(distance, id)| (id, distance - own));
            let round = sorted[..rank].iter().map(|&(distance, id)| (id, distance + 1000.0 - own));
            let ahead: Vec<_> = further.chain(round).collect();
            prop_assert!(finder.behind(id).eq(ahead.iter().rev().map(|&(id, gap)| (id, 1000.0 - gap))));
            prop_assert!(finder.ahead(id).eq(ahead));
        }
        prop_assert_eq!(finder, afresh);
    }
}
