//! `chicane check`.

use std::cmp::Reverse;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use chicane::{Finding, Severity, VehicleKind, check_track};
use chicane_files::{OutputFile, TrackFile, plain};
use serde_json::json;

use crate::flags::keep_apart;
use crate::input::InputFlags;
use crate::picture::Picture;
use crate::{Command, console, vehicle};

/// The most findings that are listed beside the picture. All are marked on it.
const MAX_KEY: usize = 30;

/// Report what is wrong or risky in a track
#[derive(clap::Args)]
pub struct Check {
    /// Track JSON, a circuit CSV, a Tiled map, an SVG, a picture, a robot's map, GeoJSON or GPX
    track: PathBuf,
    /// The vehicle that has to fit the road, the grid and the routes
    #[arg(long, default_value = "sport", value_parser = vehicle::parser())]
    vehicle: VehicleKind,
    /// Print the findings as JSON
    #[arg(long)]
    json: bool,
    /// Draw the track, over its picture if it has one, with each finding marked
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Exit with 1 if there is a fault or a risk
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    input: InputFlags,
}

impl Command for Check {
    fn vet(&self) -> Result<()> {
        keep_apart(&[("--svg", self.svg.as_deref())], &[("the track", Some(&self.track))])
    }

    fn run(&self) -> Result<()> {
        let file = self.input.track(&self.track)?;
        let mut findings = Vec::new();
        check_track(&file.track, &self.vehicle.handling(), |finding| findings.push(finding))?;
        findings.sort_by_key(|finding| Reverse(finding.severity));

        if let Some(path) = &self.svg {
            OutputFile::create(path)?.commit_with(picture(&file, &findings))?;
        }
        console::print(&if self.json { self.as_json(&findings) } else { self.as_text(&file, &findings) })?;
        let is_clean = findings.iter().all(|finding| finding.severity == Severity::Note);
        ensure!(is_clean || !self.strict, "{}: {}", self.track.display(), tally(&findings));
        Ok(())
    }
}

impl Check {
    fn as_text(&self, file: &TrackFile, findings: &[Finding]) -> String {
        let track = &file.track;
        let kind = if track.is_closed() { "a circuit" } else { "an open course" };
        let (name, length, gates) = (plain(&file.name), track.length(), track.gate_count());
        let mut text = format!("{name}: {kind} of {length:.0} m with {gates} gates; {}\n", tally(findings));
        for (finding, number) in findings.iter().zip(1..) {
            text += &format!("{number:>3}  {}\n", self.input.in_file(*finding));
        }
        text
    }

    fn as_json(&self, findings: &[Finding]) -> String {
        let entry = |&finding: &Finding| {
            let finding = self.input.in_file(finding);
            json!({
                "severity": finding.severity.to_string(),
                "kind": finding.concern.name(),
                "at": finding.at,
                "to": finding.to,
                "message": finding.concern.to_string(),
            })
        };
        format!("{}\n", json!({ "findings": findings.iter().map(entry).collect::<Vec<_>>() }))
    }
}

fn tally(findings: &[Finding]) -> String {
    let counted = |alike: &[Finding]| {
        format!("{} {}{}", alike.len(), alike[0].severity, if alike.len() == 1 { "" } else { "s" })
    };
    let counts: Vec<String> =
        findings.chunk_by(|one, other| one.severity == other.severity).map(counted).collect();
    if counts.is_empty() { "nothing found".into() } else { counts.join(", ") }
}

fn picture(file: &TrackFile, findings: &[Finding]) -> String {
    let mut picture = Picture::new(file);
    if let Some(backdrop) = &file.backdrop {
        picture.backdrop(backdrop);
    }
    for (finding, number) in findings.iter().zip(1..) {
        let colour = match finding.severity {
            Severity::Fault => "#ff5c5c",
            Severity::Risk => "#ffd23f",
            _ => "#4db8ff",
        };
        if let Some(to) = finding.to {
            picture.stroke(&[finding.at, to], colour, 2.0);
        }
        picture.mark(finding.at, &number.to_string(), colour);
        if number <= MAX_KEY {
            picture.key(colour, &format!("{number:>2} {}", finding.concern.name().replace('_', " ")));
        }
    }
    picture.finish(&tally(findings))
}
