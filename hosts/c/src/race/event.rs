//! What the referee announces.

use std::ffi::c_void;

use chicane::{Event, EventKind, RacerId};

/// What an event was. Each names the fields of `ChicaneEvent` that it sets; the others are zero.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub enum ChicaneEventKind {
    /// The countdown has ended.
    #[default]
    Start = 0,
    /// It took a `gate`, start and finish included, at a `split`.
    Gate = 1,
    /// It backed through a `gate` that it had taken, and has to take it again.
    UndoneGate = 2,
    /// It passed the due `gate` by.
    MissedGate = 3,
    /// It left out a `gate` on a shortcut that the rules allow.
    SkippedGate = 4,
    /// It completed a `lap` in a `lap_time`, which may be `valid`, its `best` and the `overall_best`.
    Lap = 5,
    /// Its race has ended with a `race_time`, a `chrono` and `beat_record`, perhaps `estimated`.
    Finish = 6,
    /// Its place has changed `from` one `to` another.
    Place = 7,
    /// Its `place` can no longer change. Sets `won` and `dead_heat` too.
    FinalPlace = 8,
    /// It has been losing ground for about a second.
    WrongWay = 9,
    /// It is gaining ground again.
    RightWay = 10,
    /// It collected a `pickup`, which has a `tag`.
    Pickup = 11,
    /// It was last in a round of an elimination race.
    Eliminated = 12,
    /// The host or the time limit took it out.
    Retired = 13,
    /// In a sim: it ran into an `other` racer, or with none into an obstacle, at a closing `speed`.
    Contact = 14,
    /// It went beyond the track limits. In a field with none: its centre left the road.
    OffRoad = 15,
    /// In a field: it was put back on the road.
    Respawn = 16,
    /// In a field: it fired a shot, at an `other` racer if its driver aimed.
    Fire = 17,
    /// In a sim: the shot of an `other` racer hit it.
    Hit = 18,
    /// In a field: its driver finds no way on at a `distance` along the road. It is retired next.
    Stranded = 19,
    /// Under track limits: it is on the road again.
    BackOnRoad = 20,
    /// Under track limits: it has a `penalty` for a `gain` off the road.
    Penalty = 21,
    /// It completed a `sector` in a `sector_time`, which may be its `best` and the `overall_best`.
    Sector = 22,
    /// An `other` racer is about to lap it.
    BlueFlag = 23,
    /// Never given. It makes room in the type for later values.
    MaxEnum = 0x7fff_ffff,
}

/// Something that happened to a racer.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct ChicaneEvent {
    /// Since the start signal.
    pub time: f64,
    /// To whom.
    pub racer: u32,
    /// What.
    pub kind: ChicaneEventKind,
    /// Time since its lap began.
    pub split: f64,
    /// How long the lap took.
    pub lap_time: f64,
    /// Its time at the finish, penalties included.
    pub race_time: f64,
    /// That time, less freezes and the bonus.
    pub chrono: f64,
    /// Which gate.
    pub gate: u32,
    /// Which lap, from 1.
    pub lap: u32,
    /// The place that it had.
    pub from: u32,
    /// The place that it has.
    pub to: u32,
    /// Its final place, from 1.
    pub place: u32,
    /// Which of the track's pickups.
    pub pickup: u32,
    /// The pickup's tag.
    pub tag: u32,
    /// Whether the lap is its best so far.
    pub best: bool,
    /// Whether the chrono is below the record.
    pub beat_record: bool,
    /// Whether a record is set.
    pub has_beat_record: bool,
    /// Whether its final place is no worse than the winning place.
    pub won: bool,
    /// Whether another finisher has the same laps and time.
    pub dead_heat: bool,
    /// How long the sector took.
    pub sector_time: f64,
    /// Seconds added to its time.
    pub penalty: f32,
    /// Seconds that it gained off the road.
    pub gain: f32,
    /// At which two things closed.
    pub speed: f32,
    /// Along the road.
    pub distance: f32,
    /// Which sector, from 1.
    pub sector: u32,
    /// The other racer.
    pub other: u32,
    /// Whether there is one.
    pub has_other: bool,
    /// Whether the lap or the sector is the best of any racer so far.
    pub overall_best: bool,
    /// Whether the lap can be a best lap.
    pub valid: bool,
    /// Whether the race was ended early, so that the time is an estimate.
    pub estimated: bool,
    reserved: [u64; 1],
}

/// Is called for each event, in order of time, with the `context` that was passed beside it. It must return: no
/// exception and no longjmp. The race is busy meanwhile, so note the event and read the race afterwards.
pub type ChicaneOnEvent = Option<unsafe extern "C" fn(event: *const ChicaneEvent, context: *mut c_void)>;

/// # Safety
/// `on_event` is null, or can be called with `context`.
pub(crate) unsafe fn sink(on_event: ChicaneOnEvent, context: *mut c_void) -> impl FnMut(Event) {
    move |event| {
        if let (Some(on_event), Some(event)) = (on_event, flatten(event)) {
            // SAFETY: the caller vouches for the callback.
            unsafe { on_event(&event, context) }
        }
    }
}

/// None for a kind that the header lacks.
fn flatten(Event { time, racer, kind, .. }: Event) -> Option<ChicaneEvent> {
    use ChicaneEventKind as Kind;
    let of =
        |kind| ChicaneEvent { time: time.seconds(), racer: racer.index() as u32, kind, ..Default::default() };
    let at = |kind, gate: usize| ChicaneEvent { gate: gate as u32, ..of(kind) };
    let with = |kind, other: Option<RacerId>| ChicaneEvent {
        other: other.map_or(0, |other| other.index() as u32),
        has_other: other.is_some(),
        ..of(kind)
    };
    Some(match kind {
        EventKind::Start => of(Kind::Start),
        EventKind::Gate { gate, split, .. } => {
            ChicaneEvent { split: split.seconds(), ..at(Kind::Gate, gate) }
        }
        EventKind::UndoneGate { gate, .. } => at(Kind::UndoneGate, gate),
        EventKind::MissedGate { gate, .. } => at(Kind::MissedGate, gate),
        EventKind::SkippedGate { gate, .. } => at(Kind::SkippedGate, gate),
        EventKind::Lap { lap, lap_time, best, overall_best, valid, .. } => {
            ChicaneEvent { lap, lap_time: lap_time.seconds(), best, overall_best, valid, ..of(Kind::Lap) }
        }
        EventKind::Finish { race_time, chrono, beat_record, estimated, .. } => ChicaneEvent {
            race_time: race_time.seconds(),
            chrono: chrono.seconds(),
            beat_record: beat_record == Some(true),
            has_beat_record: beat_record.is_some(),
            estimated,
            ..of(Kind::Finish)
        },
        EventKind::Place { from, to, .. } => {
            ChicaneEvent { from: from as u32, to: to as u32, ..of(Kind::Place) }
        }
        EventKind::FinalPlace { place, won, dead_heat, .. } => {
            ChicaneEvent { place: place as u32, won, dead_heat, ..of(Kind::FinalPlace) }
        }
        EventKind::WrongWay => of(Kind::WrongWay),
        EventKind::RightWay => of(Kind::RightWay),
        EventKind::Pickup { pickup, tag, .. } => {
            ChicaneEvent { pickup: pickup as u32, tag, ..of(Kind::Pickup) }
        }
        EventKind::Eliminated => of(Kind::Eliminated),
        EventKind::Retired => of(Kind::Retired),
        EventKind::Contact { other, speed, .. } => ChicaneEvent { speed, ..with(Kind::Contact, other) },
        EventKind::OffRoad => of(Kind::OffRoad),
        EventKind::Respawn => of(Kind::Respawn),
        EventKind::Fire { target, .. } => with(Kind::Fire, target),
        EventKind::Hit { by, .. } => with(Kind::Hit, Some(by)),
        EventKind::Stranded { distance, .. } => ChicaneEvent { distance, ..of(Kind::Stranded) },
        EventKind::BackOnRoad => of(Kind::BackOnRoad),
        EventKind::Penalty { penalty, gain, .. } => {
            ChicaneEvent { penalty: penalty.seconds() as f32, gain, ..of(Kind::Penalty) }
        }
        EventKind::Sector { sector, sector_time, best, overall_best, .. } => ChicaneEvent {
            sector: sector as u32,
            sector_time: sector_time.seconds(),
            best,
            overall_best,
            ..of(Kind::Sector)
        },
        EventKind::BlueFlag { by, .. } => with(Kind::BlueFlag, Some(by)),
        _ => return None,
    })
}
