//! The memory that tracks, lines and saves live in.

use alloc::rc::Rc;
use alloc::vec;
use alloc::vec::Vec;

use chicane::StoredError;

use crate::refusal::Result;

/// A buffer that is written while it has one owner, and shared after that. So a race keeps its track alive,
/// whenever JavaScript frees its own handle.
#[derive(Clone)]
pub struct Words(Rc<Vec<u32>>);

impl Words {
    /// Gives an empty buffer if memory has run out, which the library then refuses as too small.
    pub fn new(count: usize) -> Self {
        let mut words = Vec::new();
        if words.try_reserve_exact(count).is_ok() {
            words.resize(count, 0);
        }
        Self(Rc::new(words))
    }
}

impl AsRef<[u32]> for Words {
    fn as_ref(&self) -> &[u32] {
        &self.0
    }
}

impl AsMut<[u32]> for Words {
    fn as_mut(&mut self) -> &mut [u32] {
        Rc::get_mut(&mut self.0).map_or(&mut [], |words| words)
    }
}

type Save<'a> = dyn Fn(&mut [u8]) -> core::result::Result<&mut [u8], StoredError> + 'a;

/// The bytes that `save` writes, of which there are at most `size`.
pub fn saved(size: usize, save: &Save<'_>) -> Result<Vec<u8>> {
    let mut bytes = vec![0; size];
    let length = save(&mut bytes)?.len();
    bytes.truncate(length);
    Ok(bytes)
}
