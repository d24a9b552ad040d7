//! Checks on the single values that C passes in, and ways of handing one back.

use chicane::{Event, Race, RacerId};

use crate::prelude::*;

/// Unwraps pointer arguments in place, or returns the failure that names the first null one.
macro_rules! require {
    ($($argument:ident),+) => {
        $(let $argument = $argument.ok_or_else(|| null(stringify!($argument)))?;)+
    };
}

/// The same for a handle that the call changes. That is a raw pointer, because C may be using it further up the
/// stack or on another thread, which `&mut` rules out. [`Guarded`] settles who has it.
macro_rules! require_handle {
    ($handle:ident) => {
        // SAFETY: the header's rule is that a pointer is null or valid.
        let $handle = unsafe { $handle.as_ref() };
        require!($handle);
    };
}

pub(crate) fn null(name: &str) -> Failure {
    ChicaneResult::NullPointer.because(format_args!("`{name}` is null"))
}

pub(crate) fn out_of_range(name: &str) -> Failure {
    ChicaneResult::BadArgument.because(format_args!("`{name}` is out of range"))
}

pub(crate) fn unknown(kind: &str, index: usize) -> Failure {
    ChicaneResult::BadArgument.because(format_args!("there is no {kind} {index}"))
}

/// Refuses a racer that was never entered.
pub(crate) fn known<const N: usize>(race: &Race<N>, racer: RacerId) -> Outcome {
    race.status(racer).map(drop).ok_or_else(|| unknown("racer", racer.index()))
}

pub(crate) fn racer_id(racer: u32) -> RacerId {
    RacerId::new(racer as usize)
}

pub(crate) fn give<C>(out: &mut MaybeUninit<C>, value: impl ToC<C>) -> Outcome {
    out.write(value.to_c());
    Ok(())
}

/// The same for a struct that the library has no twin of.
pub(crate) fn give_as_is<C>(out: &mut MaybeUninit<C>, value: C) -> Outcome {
    out.write(value);
    Ok(())
}

pub(crate) fn give_handle<H>(out: &mut MaybeUninit<Box<H>>, value: impl Into<H>) -> Outcome {
    give_as_is(out, Box::new(value.into()))
}

/// Is called for each event, in order of time, with the `context` that was passed beside it. It must return: no
/// exception and no longjmp. The race is busy meanwhile, so note the event and read the race afterwards.
pub type ChicaneOnEvent = Option<unsafe extern "C" fn(event: *const ChicaneEvent, context: *mut c_void)>;

/// # Safety
/// `on_event` is null, or can be called with `context`.
pub(crate) unsafe fn sink(on_event: ChicaneOnEvent, context: *mut c_void) -> impl FnMut(Event) {
    move |event| {
        if let Some(on_event) = on_event {
            // SAFETY: the caller vouches for the callback.
            unsafe { on_event(&event.to_c(), context) }
        }
    }
}
