//! Times as loggers write them.

use time::format_description::well_known::Iso8601;
use time::{OffsetDateTime, PrimitiveDateTime};

/// Seconds, from a date and a time of ISO 8601, or from `h:mm:ss.ss` or `m:ss.ss`. A date with no zone is in UTC.
pub(crate) fn parse(text: &str) -> Option<f64> {
    let dated = || {
        let text = text.replacen(' ', "T", 1);
        let zoned = OffsetDateTime::parse(&text, &Iso8601::PARSING);
        zoned.or_else(|_| PrimitiveDateTime::parse(&text, &Iso8601::PARSING).map(|it| it.assume_utc())).ok()
    };
    text.contains(':').then(|| sexagesimal(text).or_else(|| dated().map(seconds_since_1970)))?
}

fn sexagesimal(text: &str) -> Option<f64> {
    let (larger, seconds) = text.rsplit_once(':')?;
    let (hours, minutes) = larger.split_once(':').unwrap_or(("0", larger));
    let seconds: f64 =
        seconds.replace(',', ".").parse().ok().filter(|seconds| (0.0..61.0).contains(seconds))?;
    let [hours, minutes] = [hours, minutes].map(|whole| whole.parse::<u32>().ok().map(f64::from));
    Some(3600.0 * hours? + 60.0 * minutes? + seconds)
}

pub(crate) fn seconds_since_1970(moment: OffsetDateTime) -> f64 {
    moment.unix_timestamp() as f64 + f64::from(moment.nanosecond()) / 1e9
}
