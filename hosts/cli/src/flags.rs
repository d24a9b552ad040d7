//! What is wrong with flags, whatever the files hold. It shows at once, and the program exits with 2.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::Path;
use std::str::FromStr;

use anyhow::{Result, ensure};
use chicane_files::OutputFile;

/// Parses a flag that must be above 0.
pub fn positive(text: &str) -> Result<f64, &'static str> {
    not_negative(text).ok().filter(|&number| number > 0.0).ok_or("expected a number above 0")
}

/// Parses a flag that must be 0 or more.
pub fn not_negative(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|number| (0.0..=f64::MAX).contains(number)).ok_or("expected a number, 0 or more")
}

/// Makes a parser for a flag that must be in a range.
pub fn within<T>(range: RangeInclusive<T>) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: FromStr + PartialOrd + Display + Clone,
{
    move |text| {
        let number = text.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| format!("expected a number from {} to {}", range.start(), range.end()))
    }
}

/// Parses a flag that is two numbers of 0 or more, in order.
pub fn pair<T: FromStr + PartialOrd + Default>(text: &str) -> Result<[T; 2], &'static str> {
    let number = |text: &str| text.trim().parse().ok().filter(|number| *number >= T::default());
    let both = text.split_once(',').and_then(|(first, last)| Some([number(first)?, number(last)?]));
    both.filter(|[first, last]| first <= last)
        .ok_or("expected two numbers of 0 or more, the lower first: as in 3,5")
}

/// A file, if one is given, after what a message calls it.
pub type Named<'a> = (&'a str, Option<&'a Path>);

/// Refuses an output that would replace an input, or another output.
pub fn keep_apart(outputs: &[Named], inputs: &[Named]) -> Result<()> {
    for (index, &(flag, output)) in outputs.iter().enumerate() {
        for &(name, other) in inputs.iter().chain(&outputs[..index]) {
            let Some((output, other)) = output.zip(other) else { continue };
            ensure!(
                !OutputFile::would_replace(output, other),
                "{flag} would replace {name}, {}: choose another file",
                other.display()
            );
        }
    }
    Ok(())
}
