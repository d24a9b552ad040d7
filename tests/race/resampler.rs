use chicane::{Gate, Layout, Position, Race, Resampler, Rules, SampleError};

fn at(x: f32) -> Position {
    Position::new([x, -x])
}

/// At ten ticks a second.
fn ticks<const N: usize>(samples: &[(f64, Position)]) -> [Position; N] {
    let (mut resampler, mut samples) = (Resampler::new(10).unwrap(), samples.iter());
    std::array::from_fn(|_| {
        while !resampler.is_ready()
            && let Some(&(seconds, position)) = samples.next()
        {
            resampler.push(seconds, position).unwrap();
        }
        resampler.next_tick()
    })
}

#[test]
fn a_racer_stands_still_before_its_first_sample_and_after_its_last() {
    assert_eq!(ticks(&[(0.15, at(1.0)), (0.35, at(5.0))]), [1.0, 1.0, 2.0, 4.0, 5.0, 5.0].map(at));
    assert_eq!(ticks(&[]), [Position::absent()]);
}

#[test]
fn samples_from_before_the_start_place_the_racer_at_it() {
    assert_eq!(
        ticks(&[(-1.0, at(9.0).teleported()), (-0.1, at(1.0).height(2.0)), (0.1, at(3.0).height(6.0))]),
        [at(2.0).height(4.0)]
    );
}

#[test]
fn a_teleport_is_waited_for_and_shown_where_it_landed() {
    let samples = [(0.0, at(0.0)), (0.25, at(50.0).teleported()), (0.27, at(52.0)), (0.47, at(72.0))];
    assert_eq!(ticks(&samples), [at(0.0), at(0.0), at(0.0), at(50.0).teleported(), at(65.0)]);
}

#[test]
fn an_absent_racer_stays_where_it_is() {
    let samples = [(0.0, at(1.0)), (0.1, at(7.0).teleported()), (0.2, Position::absent()), (0.4, at(9.0))];
    assert_eq!(ticks(&samples), [at(1.0), at(7.0).teleported(), at(7.0), at(8.0)]);
}

#[test]
fn a_bad_sample_is_refused_and_changes_nothing() {
    assert_eq!(Resampler::new(0), Err(SampleError::BadTickRate));
    let mut resampler = Resampler::new(10).unwrap();
    resampler.push(1.0, at(0.0)).unwrap();
    let before = resampler;
    for (seconds, x, error) in [
        (f64::NAN, 0.0, SampleError::BadTime),
        (1e9, 0.0, SampleError::BadTime),
        (0.9, 0.0, SampleError::TimeWentBack),
        (2.0, f32::NAN, SampleError::BadPosition),
        (2.0, 0.0, SampleError::TicksWaiting),
    ] {
        assert_eq!((resampler.push(seconds, at(x)), resampler), (Err(error), before));
    }
}

#[test]
fn a_races_own_resampler_keeps_time_with_it_from_any_tick() {
    let gates = [0.0, 100.0].map(|x| Gate::new([x, -5.0], [x, 5.0]));
    let track = Layout::open_course().gates(&gates).build([0; 512]).unwrap();
    for waited in [0, 7] {
        let mut race = Race::<1>::new(&track, Rules::laps(1).tick_rate(10).countdown(1.0)).unwrap();
        let car = race.enter(&track, [-2.0, 0.0]).unwrap();
        (0..waited).for_each(|_| race.step(&track, &[[-2.0, 0.0]], |_| {}).unwrap());

        let mut resampler = race.resampler();
        for (seconds, x) in [(1.0, -2.0), (4.0, 148.0)] {
            resampler.push(seconds, [x, 0.0]).unwrap();
            while resampler.is_ready() {
                race.step(&track, &[resampler.next_tick()], |_| {}).unwrap();
            }
        }
        assert_eq!((race.ticks(), race.timing(car).unwrap().time.to_string()), (40, "0:02.040".into()));
    }
}
