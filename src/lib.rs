//! Race logic for any game engine.
#![no_std]
#![forbid(unsafe_code)]
