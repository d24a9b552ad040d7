//! `chicane series`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use chicane::{MAX_RACERS, RacerId, Series, SeriesStanding};
use chicane_files::{ResultsFile, plain};
use serde::Serialize;

use crate::report::{Align, json_lines, laid_out};
use crate::{Command, console};

/// Add up the points of several races
#[derive(clap::Args)]
pub struct Championship {
    /// Each race's results as --json wrote them, the earliest first
    #[arg(required = true, value_name = "RESULTS")]
    races: Vec<PathBuf>,
    /// For each place, from the first. A racer that retired gets none
    #[arg(long, value_name = "N,...", value_delimiter = ',', default_value = "25,18,15,12,10,8,6,4,2,1")]
    points: Vec<u32>,
    /// How many of each racer's worst results do not count
    #[arg(long, value_name = "N", default_value_t = 0)]
    drop: usize,
    /// Print the table as JSON, which `race --grid` takes
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Row<'a> {
    place: usize,
    racer: &'a str,
    points: u32,
    dropped_points: u32,
    wins: usize,
}

impl Command for Championship {
    fn vet(&self) -> Result<()> {
        Series::<0>::new(&self.points, self.drop).map(drop).context("--points")
    }

    fn run(&self) -> Result<()> {
        let (mut series, mut names) = (Series::<MAX_RACERS>::new(&self.points, self.drop)?, Vec::new());
        for path in &self.races {
            add(&mut series, &mut names, ResultsFile::read(path)?)
                .with_context(|| path.display().to_string())?;
        }
        let row = |SeriesStanding { place, racer, points, dropped_points, wins, .. }| Row {
            place,
            racer: &names[racer.index()],
            points,
            dropped_points,
            wins,
        };
        let rows: Vec<Row> = series.standings().map(row).collect();
        console::print(&match self.json {
            true => format!(
                "{{\"races\":{},\n\"standings\":[{}\n]}}\n",
                series.rounds(),
                json_lines(rows.iter())?
            ),
            false => self.table(&rows),
        })
    }
}

/// Racers are known by their names, and numbered as they first appear.
fn add(series: &mut Series<MAX_RACERS>, names: &mut Vec<String>, results: ResultsFile) -> Result<()> {
    let mut order = Vec::new();
    for name in results.order {
        let racer = RacerId::new(names.iter().position(|other| *other == name).unwrap_or(names.len()));
        series.enter(racer)?;
        order.extend((!results.retired.contains(&name)).then_some(racer));
        names.extend((racer.index() == names.len()).then_some(name));
    }
    Ok(series.add_round(&order)?)
}

impl Championship {
    fn table(&self, rows: &[Row]) -> String {
        let column = |title: &str, align, cell: fn(&Row) -> String| {
            (align, [title.to_owned()].into_iter().chain(rows.iter().map(cell)).collect())
        };
        let columns = [
            column("Place", Align::Right, |row| row.place.to_string()),
            column("Racer", Align::Left, |row| plain(row.racer)),
            column("Points", Align::Right, |row| row.points.to_string()),
            column("Wins", Align::Right, |row| row.wins.to_string()),
        ];
        let dropped =
            (self.drop > 0).then(|| column("Dropped", Align::Right, |row| row.dropped_points.to_string()));
        laid_out(columns.into_iter().chain(dropped)).join("\n") + "\n"
    }
}
