//! Checks on what C passes in, and ways of handing values back.

use std::ffi::c_char;
use std::fmt::{Display, Write};
use std::mem::MaybeUninit;
use std::sync::{RwLock, RwLockReadGuard, RwLockWriteGuard, TryLockError};

use chicane::{RacerId, StoredError};

use crate::result::{ChicaneResult, Failure, Outcome};

/// A point or a direction on the plane.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ChicaneVec2 {
    /// The first axis.
    pub x: f32,
    /// The second axis, which is to the left of the first.
    pub y: f32,
}

impl From<[f32; 2]> for ChicaneVec2 {
    fn from([x, y]: [f32; 2]) -> Self {
        Self { x, y }
    }
}

impl From<ChicaneVec2> for [f32; 2] {
    fn from(ChicaneVec2 { x, y }: ChicaneVec2) -> Self {
        [x, y]
    }
}

/// A plain struct that C fills in.
pub(crate) trait Import {
    /// The library's own form of it.
    type Native;

    fn import(&self) -> Outcome<Self::Native>;
}

/// Unwraps pointer arguments in place, or returns the failure that names the first null one.
macro_rules! require {
    ($($argument:ident),+) => {
        $(let $argument = $argument.ok_or_else(|| $crate::border::null(stringify!($argument)))?;)+
    };
}
pub(crate) use require;

/// The same for a handle that the call changes. That is a raw pointer, because C may be using it further up the
/// stack or on another thread, which `&mut` rules out. [`Guarded`] settles who has it.
macro_rules! require_handle {
    ($handle:ident) => {
        // SAFETY: the header's rule is that a pointer is null or valid.
        let $handle = unsafe { $handle.as_ref() };
        $crate::border::require!($handle);
    };
}
pub(crate) use require_handle;

pub(crate) fn null(name: &str) -> Failure {
    ChicaneResult::NullPointer.because(format_args!("`{name}` is null"))
}

pub(crate) fn out_of_range(name: &str) -> Failure {
    ChicaneResult::BadArgument.because(format_args!("`{name}` is out of range"))
}

pub(crate) fn unknown(kind: &str, index: usize) -> Failure {
    ChicaneResult::BadArgument.because(format_args!("there is no {kind} {index}"))
}

/// The library has no answer about a racer that was never entered.
pub(crate) fn known<T>(racer: u32, answer: Option<T>) -> Outcome<T> {
    answer.ok_or_else(|| unknown("racer", racer as usize))
}

pub(crate) fn racer_id(racer: u32) -> RacerId {
    RacerId::new(racer as usize)
}

/// Refuses a struct that was never initialised, or that uses a field of a later release.
#[inline]
pub(crate) fn check_reserved(reserved: &[u64], name: &str) -> Outcome {
    if reserved.iter().all(|&word| word == 0) {
        return Ok(());
    }
    Err(ChicaneResult::BadArgument
        .because(format_args!("`reserved` of a {name} is not zero: start from its constructor")))
}

fn check_list<T>(items: *const T, count: usize, name: &str) -> Outcome {
    if items.is_null() {
        return Err(null(name));
    }
    if std::alloc::Layout::array::<T>(count).is_err() {
        return Err(ChicaneResult::BadSize.because(format_args!("`{name}` cannot have {count} items")));
    }
    if items.is_aligned() {
        Ok(())
    } else {
        Err(ChicaneResult::BadArgument.because(format_args!("`{name}` is not aligned")))
    }
}

/// A list that C passed in.
///
/// # Safety
/// `items` is null, or points to `count` values that nothing changes during the call.
pub(crate) unsafe fn list<'a, T>(items: *const T, count: usize, name: &str) -> Outcome<&'a [T]> {
    if count == 0 {
        return Ok(&[]);
    }
    check_list(items, count, name)?;
    // SAFETY: the pointer and the size were checked, and the caller vouches for the rest.
    Ok(unsafe { std::slice::from_raw_parts(items, count) })
}

/// A list that C passed in, converted. This allocates, so it is for making handles only.
///
/// # Safety
/// As for [`list`].
pub(crate) unsafe fn import_list<T: Import>(
    items: *const T,
    count: usize,
    name: &str,
) -> Outcome<Vec<T::Native>> {
    // SAFETY: passed on to the caller.
    unsafe { list(items, count, name) }?.iter().map(T::import).collect()
}

/// A list that C passed in, converted on the stack. One that is longer than `room` is refused unread.
///
/// # Safety
/// As for [`list`].
pub(crate) unsafe fn convert<'a, T: Import>(
    items: *const T,
    count: usize,
    name: &str,
    room: &'a mut heapless::VecView<T::Native>,
) -> Outcome<&'a [T::Native]> {
    let most = room.capacity();
    if count > most {
        return Err(
            ChicaneResult::BadSize.because(format_args!("`{name}` has {count} items, of at most {most}"))
        );
    }
    // SAFETY: passed on to the caller.
    for item in unsafe { list(items, count, name) }? {
        room.push(item.import()?).ok();
    }
    Ok(room)
}

/// Room that C passed in for a list, and the place for its count.
pub(crate) struct Room<'a, T> {
    /// None where the caller asks only for the count.
    items: Option<&'a mut [MaybeUninit<T>]>,
    count: &'a mut MaybeUninit<usize>,
}

impl<'a, T> Room<'a, T> {
    /// # Safety
    /// `items` is null, or points to room for `capacity` values that nothing else uses during the call.
    pub unsafe fn new(
        items: *mut T,
        capacity: usize,
        count: Option<&'a mut MaybeUninit<usize>>,
    ) -> Outcome<Self> {
        require!(count);
        if items.is_null() && capacity == 0 {
            return Ok(Self { items: None, count });
        }
        check_list(items, capacity, "the list to fill")?;
        // SAFETY: the pointer and the size were checked, and the caller vouches for the rest.
        Ok(Self { items: Some(unsafe { std::slice::from_raw_parts_mut(items.cast(), capacity) }), count })
    }

    /// Sets the count, and gives so much of the room.
    fn take(self, needed: usize) -> Outcome<Option<&'a mut [MaybeUninit<T>]>> {
        self.count.write(needed);
        let Some(items) = self.items else { return Ok(None) };
        let capacity = items.len();
        items.get_mut(..needed).map(Some).ok_or_else(|| {
            ChicaneResult::BufferTooSmall.because(format_args!("there is room for {capacity} of {needed}"))
        })
    }

    /// Writes all of the values or none, as for handles, which would be lost.
    pub fn fill_whole(self, values: impl ExactSizeIterator<Item: Into<T>>) -> Outcome {
        let slots = self.take(values.len())?.unwrap_or_default();
        slots.iter_mut().zip(values).for_each(|(slot, value)| _ = slot.write(value.into()));
        Ok(())
    }

    /// Writes as many values as fit, and fails if that is not all of them.
    pub fn fill(mut self, values: impl Iterator<Item: Into<T>>) -> Outcome {
        let mut count = 0;
        values.for_each(|value| self.put(&mut count, value));
        self.close(count)
    }

    /// The same a value at a time, which it counts.
    pub fn put(&mut self, count: &mut usize, value: impl Into<T>) {
        if let Some(slot) = self.items.as_mut().and_then(|items| items.get_mut(*count)) {
            slot.write(value.into());
        }
        *count += 1;
    }

    pub fn close(self, count: usize) -> Outcome {
        self.take(count).map(drop)
    }
}

impl Room<'_, u8> {
    /// Has `save` write `size` bytes.
    pub fn save(
        self,
        size: usize,
        save: impl FnOnce(&mut [u8]) -> Result<&mut [u8], StoredError>,
    ) -> Outcome {
        if let Some(bytes) = self.take(size)? {
            bytes.fill(MaybeUninit::new(0));
            // SAFETY: every byte has just been written.
            save(unsafe { bytes.assume_init_mut() })?;
        }
        Ok(())
    }
}

pub(crate) fn give<T>(out: &mut MaybeUninit<T>, value: impl Into<T>) -> Outcome {
    out.write(value.into());
    Ok(())
}

/// As much of a text as fits, with its terminating zero.
pub(crate) fn text<const N: usize>(value: impl Display) -> [c_char; N] {
    let mut printed = heapless::String::<N>::new();
    write!(printed, "{value}").ok();
    let mut bytes = printed.bytes().take(N - 1);
    std::array::from_fn(|_| bytes.next().unwrap_or(0) as _)
}

/// The variant that C gave by its number in `variants`.
pub(crate) fn choose<T: Copy>(variants: &[T], number: u32, name: &str) -> Outcome<T> {
    variants.get(number as usize).copied().ok_or_else(|| out_of_range(name))
}

pub(crate) fn number_of<T: PartialEq>(variants: &[T], variant: T) -> u32 {
    variants.iter().take_while(|&other| *other != variant).count() as u32
}

/// An index that the library keeps in 16 bits, if there is one.
pub(crate) fn small_index(has: bool, index: u32, name: &str) -> Outcome<Option<u16>> {
    has.then(|| index.try_into()).transpose().map_err(|_| out_of_range(name))
}

/// Zeroed storage for a track, a line or a recording. A size that memory cannot hold is a failure, not an abort.
pub(crate) fn allocate(words: usize) -> Outcome<Vec<u32>> {
    let mut storage = Vec::new();
    let refused = |_| ChicaneResult::BadSize.because(format_args!("there is no memory for {words} words"));
    storage.try_reserve_exact(words).map_err(refused)?;
    storage.resize(words, 0);
    Ok(storage)
}

/// The inside of a handle that changes. C can call back in from an event or from another thread, which must be
/// a failure and not a second mutable reference. It never blocks.
pub(crate) struct Guarded<T>(RwLock<T>);

impl<T> Guarded<T> {
    pub fn new(value: T) -> Self {
        Self(RwLock::new(value))
    }

    pub fn read(&self) -> Outcome<RwLockReadGuard<'_, T>> {
        Ok(self.0.try_read()?)
    }

    pub fn write(&self) -> Outcome<RwLockWriteGuard<'_, T>> {
        Ok(self.0.try_write()?)
    }

    pub fn copy_from(&self, source: &Self) -> Outcome
    where
        T: Clone,
    {
        if !std::ptr::eq(self, source) {
            self.write()?.clone_from(&*source.read()?);
        }
        Ok(())
    }
}

impl<G> From<TryLockError<G>> for Failure {
    fn from(error: TryLockError<G>) -> Self {
        match error {
            TryLockError::WouldBlock => ChicaneResult::Busy.because("another call is using the handle"),
            TryLockError::Poisoned(_) => ChicaneResult::Panic.because("an earlier panic spoiled the handle"),
        }
    }
}
