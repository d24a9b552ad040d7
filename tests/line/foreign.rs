//! Lines on a track that they were not made for.

use chicane::{
    Driver, Entrant, FieldError, LineError, Motion, Rules, Sim, Situation, Style, Surface, Vehicle,
    VehicleKind, Waypoint,
};

use super::*;

fn icy_clover() -> OwnedTrack {
    track_of(Layout::circuit().road(&clover_road()).surfaces(&[Surface::new(100.0, 400.0, 0.3)]))
}

fn follow(points: &[Waypoint], track: &OwnedTrack) -> [Result<OwnedLine, LineError>; 2] {
    [LinePlan::points(points), LinePlan::waypoints(points)]
        .map(|plan| plan.build(track, &CAR, vec![0; plan.words(track, &CAR)]))
}

#[test]
fn points_of_another_track_or_direction_are_refused() {
    let points: Vec<_> = clover().road().map(|point| Waypoint::new(point.at)).collect();
    assert!(follow(&points, &clover()).iter().all(Result::is_ok));
    assert_eq!(follow(&points, &clover().reversed()), [Err(LineError::Backward), Err(LineError::Backward)]);
    assert!(
        follow(&points, &ring(400.0, 6.0)).iter().all(|line| matches!(line, Err(LineError::Astray { .. })))
    );

    // The same circuit, but for one stretch that now swings 80 further out.
    let mut longer = clover_road();
    for (point, step) in longer[100..140].iter_mut().zip(0u8..) {
        let swing = 40.0 * (1.0 - libm::cosf(TAU * f32::from(step) / 40.0));
        point.at = (Vec2::from(point.at) + Vec2::from(point.at).normalize() * swing).into();
    }
    let [smooth, _] = follow(&points, &track_of(Layout::circuit().road(&longer)));
    assert!(matches!(smooth, Err(LineError::Astray { distance: 450..900, .. })), "{smooth:?}");
}

#[test]
fn no_driver_follows_a_line_that_does_not_fit() {
    let lines = [planned(LinePlan::centre(), &clover(), &CAR)];
    let driver = Driver::new(CAR, Style::steady(), 1).unwrap();
    for (track, fits) in
        [(clover(), true), (icy_clover(), false), (clover().reversed(), false), (ring(90.0, 6.0), false)]
    {
        let mut sim = Sim::<1>::new(&track, Rules::laps(1)).unwrap();
        sim.enter(&track, Entrant::new(Vehicle::new(VehicleKind::Sport), driver.clone())).unwrap();
        let is_refused = matches!(
            sim.step(&track, &lines, |_| {}),
            Err(chicane::SimError::Field(FieldError::WrongLine { line: 0, .. }))
        );

        let start = track.section(0.0);
        let situation = Situation::new(Motion::new(start.at, [0.0; 2], start.direction), 1.0 / 60.0);
        let drives = driver.clone().drive(&track, &lines, &situation).controls.throttle > 0.0;
        assert_eq!([lines[0].fits(&track), !is_refused, drives], [fits; 3]);
    }
}

#[test]
fn a_saved_line_is_refused_after_a_change_of_surfaces() {
    for [before, after] in [[clover(), icy_clover()], [icy_clover(), clover()]] {
        let line = planned(LinePlan::centre(), &before, &CAR);
        let bytes = line.save(&mut vec![0; line.saved_size()]).unwrap().to_vec();
        assert_eq!(Line::load(&before, &CAR, &bytes, |words| vec![0; words]), Ok(line));
        assert_eq!(Line::load(&after, &CAR, &bytes, |words| vec![0; words]), Err(LineError::Stale));
    }
}
