//! Points over several races.

use chicane::*;

use crate::scene::{A, B, C};

fn series(points: &[u32], dropped: usize, rounds: &[&[RacerId]]) -> Series<3> {
    let mut series = Series::new(points, dropped).unwrap();
    rounds.iter().for_each(|order| series.add_round(order).unwrap());
    series
}

fn table(series: &Series<3>) -> Vec<(RacerId, u32)> {
    series.standings().map(|row| (row.racer, row.points)).collect()
}

#[test]
fn ties_go_to_wins_then_second_places_then_the_last_race() {
    assert_eq!(table(&series(&[2, 1], 0, &[&[C, B, A], &[A, B, C]])), [(A, 2), (C, 2), (B, 2)]);
    assert_eq!(table(&series(&[1], 0, &[&[C, A, B], &[B, A, C], &[A, C, B], &[]])), [(A, 1), (C, 1), (B, 1)]);
}

#[test]
fn the_worst_results_are_dropped_and_the_grid_can_be_reversed() {
    let series = series(&[10, 6, 4], 1, &[&[A, B, C], &[B, C], &[A, B, C]]);
    assert_eq!(table(&series), [(A, 20), (B, 16), (C, 10)]);
    assert_eq!(series.next_grid(true).collect::<Vec<_>>(), [C, B, A]);
}

#[test]
fn it_can_be_stored_and_a_refused_round_changes_nothing() {
    let mut series = series(&[10, 6], 0, &[&[B, A]]);
    let (json, stranger) = (serde_json::to_string(&series).unwrap(), RacerId::new(3));
    assert_eq!(series.add_round(&[C, C]), Err(SeriesError::PlacedTwice(C)));
    assert_eq!(series.add_round(&[C, stranger]), Err(SeriesError::UnknownRacer(stranger)));
    assert_eq!(serde_json::from_str::<Series<3>>(&json).unwrap(), series);
    assert_eq!(Series::<3>::new(&[6, 10], 0), Err(SeriesError::BadPoints));
}
