//! Lists that C passes in, and lists that a call fills.

use std::cell::{Cell, UnsafeCell};

use bumpalo::Bump;
use chicane::{Condition, Hazard, MAX_RACERS, Observation, Prize, Report, StoredError};

use crate::prelude::*;

/// A step of a field takes at least this many hazards of the host's, and as many prizes.
pub const CHICANE_MAX_PROPS: usize = 512;
/// A step of a race takes at least this many reports.
pub const CHICANE_MAX_REPORTS: usize = 1024;

const SCRATCH_BYTES: usize = 96 * 1024;
const _: () = {
    let props = CHICANE_MAX_PROPS * (size_of::<Hazard>() + size_of::<Prize>());
    assert!(MAX_RACERS * size_of::<Condition>() + props <= SCRATCH_BYTES);
    assert!(MAX_RACERS * size_of::<Observation>() <= SCRATCH_BYTES);
    assert!(CHICANE_MAX_REPORTS * size_of::<Report>() <= SCRATCH_BYTES);
};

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

/// Holds the lists of one call, in the library's own form.
pub(crate) struct Scratch {
    stack: UnsafeCell<MaybeUninit<[u64; SCRATCH_BYTES / 8]>>,
    used_words: Cell<usize>,
    /// For what the stack has no room for. A tick has none, since it may not allocate.
    heap: Option<Bump>,
}

impl Scratch {
    #[inline(always)] // so that it is made in place, and not copied up the stack
    pub fn on_stack() -> Self {
        Self { stack: UnsafeCell::new(MaybeUninit::uninit()), used_words: Cell::new(0), heap: None }
    }

    #[inline(never)] // so that its copy on the stack is gone before the caller goes on
    pub fn boxed() -> Box<Self> {
        Box::new(Self::on_stack())
    }

    /// For using it again, in another call.
    pub fn emptied(&mut self) -> &Self {
        self.used_words.set(0);
        self
    }

    /// Lets lists be of any length, for a call that makes a handle.
    pub fn use_heap(&mut self) {
        self.heap = Some(Bump::new());
    }

    /// Converts a list. One that there is no room for is refused unread.
    ///
    /// # Safety
    /// As for [`list`].
    pub unsafe fn convert<C, T: Copy>(
        &self,
        items: *const C,
        count: usize,
        name: &str,
        import: impl Fn(&C) -> Outcome<T>,
    ) -> Outcome<&[T]> {
        let too_long = || {
            ChicaneResult::BadSize
                .because(format_args!("`{name}` has {count} items, more than one call takes"))
        };
        let room = self.reserve(count).ok_or_else(too_long)?;
        // SAFETY: passed on to the caller.
        for (slot, item) in room.iter_mut().zip(unsafe { list(items, count, name) }?) {
            slot.write(import(item)?);
        }
        // SAFETY: both have `count` items, so every slot has just been written.
        Ok(unsafe { room.assume_init_ref() })
    }

    #[expect(clippy::mut_from_ref, reason = "each call lends other memory")]
    fn reserve<T>(&self, count: usize) -> Option<&mut [MaybeUninit<T>]> {
        const { assert!(align_of::<T>() <= align_of::<u64>()) };
        let (layout, start) = (std::alloc::Layout::array::<T>(count).ok()?, self.used_words.get());
        let words = layout.size().div_ceil(8);
        let first = if words <= SCRATCH_BYTES / 8 - start {
            self.used_words.set(start + words);
            self.stack.get().cast::<u64>().wrapping_add(start).cast()
        } else {
            self.heap.as_ref()?.try_alloc_layout(layout).ok()?.as_ptr().cast()
        };
        // SAFETY: that is aligned room for `count` items, which lasts as long as `self` and is lent only once.
        Some(unsafe { std::slice::from_raw_parts_mut(first, count) })
    }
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
    pub fn fill_whole(self, values: impl ExactSizeIterator<Item = T>) -> Outcome {
        let slots = self.take(values.len())?.unwrap_or_default();
        slots.iter_mut().zip(values).for_each(|(slot, value)| _ = slot.write(value));
        Ok(())
    }

    /// Writes as many values as fit, and fails if that is not all of them.
    pub fn fill(mut self, values: impl Iterator<Item: ToC<T>>) -> Outcome {
        let mut count = 0;
        values.for_each(|value| self.put(&mut count, value));
        self.close(count)
    }

    /// The same a value at a time, which it counts.
    pub fn put(&mut self, count: &mut usize, value: impl ToC<T>) {
        if let Some(slot) = self.items.as_mut().and_then(|items| items.get_mut(*count)) {
            slot.write(value.to_c());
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

/// Zeroed storage for a track, a line or a recording. A size that memory cannot hold is a failure, not an abort.
pub(crate) fn allocate(words: usize) -> Outcome<Vec<u32>> {
    let mut storage = Vec::new();
    let refused = |_| ChicaneResult::BadSize.because(format_args!("there is no memory for {words} words"));
    storage.try_reserve_exact(words).map_err(refused)?;
    storage.resize(words, 0);
    Ok(storage)
}
