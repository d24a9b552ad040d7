//! What the referee announces.

use std::ffi::c_void;

use chicane::{Event, EventKind};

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
    /// It completed a `lap` in a `lap_time`, which may be its `best`.
    Lap = 5,
    /// Its race has ended with a `race_time`, a `chrono` and `beat_record`.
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
    reserved: [u64; 6],
}

/// Is called for each event, in order of time, with the `context` that was passed beside it. It must return: no
/// exception and no longjmp. The race is busy meanwhile, so note the event and read the race afterwards.
pub type ChicaneOnEvent = Option<unsafe extern "C" fn(event: *const ChicaneEvent, context: *mut c_void)>;

/// # Safety
/// `on_event` is null, or can be called with `context`.
pub(super) unsafe fn sink(on_event: ChicaneOnEvent, context: *mut c_void) -> impl FnMut(Event) {
    move |event| {
        if let (Some(on_event), Some(event)) = (on_event, flatten(event)) {
            // SAFETY: the caller vouches for the callback.
            unsafe { on_event(&event, context) }
        }
    }
}

/// None for the kinds that only the library's simulation gives.
fn flatten(Event { time, racer, kind, .. }: Event) -> Option<ChicaneEvent> {
    use ChicaneEventKind as Kind;
    let of =
        |kind| ChicaneEvent { time: time.seconds(), racer: racer.index() as u32, kind, ..Default::default() };
    let at = |kind, gate: usize| ChicaneEvent { gate: gate as u32, ..of(kind) };
    Some(match kind {
        EventKind::Start => of(Kind::Start),
        EventKind::Gate { gate, split, .. } => {
            ChicaneEvent { split: split.seconds(), ..at(Kind::Gate, gate) }
        }
        EventKind::UndoneGate { gate, .. } => at(Kind::UndoneGate, gate),
        EventKind::MissedGate { gate, .. } => at(Kind::MissedGate, gate),
        EventKind::SkippedGate { gate, .. } => at(Kind::SkippedGate, gate),
        EventKind::Lap { lap, lap_time, best, .. } => {
            ChicaneEvent { lap, lap_time: lap_time.seconds(), best, ..of(Kind::Lap) }
        }
        EventKind::Finish { race_time, chrono, beat_record, .. } => ChicaneEvent {
            race_time: race_time.seconds(),
            chrono: chrono.seconds(),
            beat_record: beat_record == Some(true),
            has_beat_record: beat_record.is_some(),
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
        _ => return None,
    })
}
