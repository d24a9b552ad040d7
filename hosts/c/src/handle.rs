//! Values that stay in the library's memory, and who may use one when.

use std::sync::{RwLock, RwLockReadGuard, RwLockWriteGuard, TryLockError};

use crate::prelude::*;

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
}

impl<G> From<TryLockError<G>> for Failure {
    fn from(error: TryLockError<G>) -> Self {
        match error {
            TryLockError::WouldBlock => ChicaneResult::Busy.because("another call is using the handle"),
            TryLockError::Poisoned(_) => ChicaneResult::Panic.because("an earlier panic spoiled the handle"),
        }
    }
}

/// A handle that changes, and the library's value in it.
pub(crate) trait Handle {
    type Native;

    fn read<T>(&self, work: impl FnOnce(&Self::Native) -> Outcome<T>) -> Outcome<T>;

    fn write<T>(&self, work: impl FnOnce(&mut Self::Native) -> Outcome<T>) -> Outcome<T>;

    fn copy_from(&self, source: &Self) -> Outcome
    where
        Self::Native: Clone,
    {
        if std::ptr::eq(self, source) {
            return Ok(());
        }
        self.write(|own| {
            source.read(|source| {
                own.clone_from(source);
                Ok(())
            })
        })
    }
}

/// For a handle whose one field is a [`Guarded`] value of the library.
macro_rules! guarded {
    ($handle:ident, $native:ty) => {
        impl Handle for $handle {
            type Native = $native;

            fn read<T>(&self, work: impl FnOnce(&$native) -> Outcome<T>) -> Outcome<T> {
                work(&*self.0.read()?)
            }

            fn write<T>(&self, work: impl FnOnce(&mut $native) -> Outcome<T>) -> Outcome<T> {
                work(&mut *self.0.write()?)
            }
        }

        impl From<$native> for $handle {
            fn from(value: $native) -> Self {
                Self(Guarded::new(value))
            }
        }
    };
}
