//! Lines and the optimiser.

use chicane::{LinePlan, OptimiserPlan};

use super::*;

#[wasm_bindgen]
pub struct Line {
    pub(super) inner: chicane::Line<Words>,
}

#[wasm_bindgen]
impl Line {
    pub fn build(track: &Track, arguments: &[f64]) -> Result<Self> {
        let reader = reader!(arguments);
        let (track, handling) = (&track.inner, reader.take());
        let plan = LinePlan::from(reader.take::<given::LinePlan<'_>>());
        Ok(Self { inner: plan.build(track, &handling, Words::new(plan.words(track, &handling)))? })
    }

    pub fn load(track: &Track, handling: &[f64], bytes: &[u8]) -> Result<Self> {
        Ok(Self { inner: chicane::Line::load(&track.inner, &decode(handling), bytes, Words::new)? })
    }
}

/// Lines side by side, as drivers take them. They share their points with the originals.
#[wasm_bindgen]
#[derive(Default)]
pub struct Lines {
    pub(super) inner: Vec<chicane::Line<Words>>,
}

#[wasm_bindgen]
impl Lines {
    pub fn create() -> Self {
        Self::default()
    }

    pub fn for_track(track: &Track, handling: &[f64]) -> Result<Self> {
        Ok(Self { inner: chicane::Line::for_track(&track.inner, &decode(handling), Words::new)? })
    }

    pub fn pop(&mut self) -> Option<Line> {
        self.inner.pop().map(|inner| Line { inner })
    }

    pub fn push(&mut self, line: &Line) {
        self.inner.push(line.inner.clone());
    }
}

#[wasm_bindgen]
pub struct Optimiser {
    pub(super) inner: chicane::Optimiser<Words>,
    pub(super) track: chicane::Track<Words>,
}

#[wasm_bindgen]
impl Optimiser {
    pub fn start(track: &Track, arguments: &[f64]) -> Result<Self> {
        let reader = reader!(arguments);
        let (track, handling, plan) =
            (track.inner.clone(), reader.take(), reader.take::<OptimiserPlan<'_>>());
        Ok(Self {
            inner: plan.start(&track, &handling, Words::new(plan.scratch_words(&track, &handling)))?,
            track,
        })
    }

    pub fn line(&self) -> Result<Line> {
        Ok(Line { inner: self.inner.line(&self.track, Words::new(self.inner.line_words()))? })
    }
}
