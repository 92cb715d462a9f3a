//! The tools that make a new puzzle from this one, behind one face.

use mazewright_core::words::counted;
use mazewright_core::{Kind, Puzzle};
use mazewright_tools::{Aim, Figures, GenerateOptions, Generator, HardenOptions, Hardener};
use mazewright_tools::{Repairer, ToolError, Verdict};
use serde::Deserialize;

use super::Slice;
use crate::edit::Refusal;
use crate::layout::lay_out;
use crate::play::move_noun;

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum DesignRequest {
    Repair,
    Harden { aim: Aim, free_ends: bool, seed: u32 },
    Generate(Box<GenerateOptions>),
}

enum AnyTool {
    Repair(Repairer),
    Harden(Box<Hardener>),
    Generate(Box<Generator>),
}

pub struct DesignJob {
    job: AnyTool,
    /// For a generated puzzle, so that its draft can be told from the others.
    title: Option<String>,
    told: (u32, String),
}

impl From<ToolError> for Refusal {
    fn from(error: ToolError) -> Self {
        Self(format!("That cannot be done: {error}."))
    }
}

impl DesignJob {
    pub fn new(puzzle: &Puzzle, task: DesignRequest) -> Result<Self, Refusal> {
        let title = match &task {
            DesignRequest::Generate(options) => Some(title_for(options)),
            DesignRequest::Repair | DesignRequest::Harden { .. } => None,
        };
        let job = match task {
            DesignRequest::Repair => AnyTool::Repair(Repairer::new(puzzle)?),
            DesignRequest::Harden { aim, free_ends, seed } => {
                let options = HardenOptions { aim, free_ends, seed: seed.into() };
                // The page shows no seed to come back to, and stops it by the clock.
                AnyTool::Harden(Box::new(Hardener::new(puzzle, options)?.with_effort(u64::MAX)))
            }
            DesignRequest::Generate(options) => {
                AnyTool::Generate(Box::new(Generator::new(*options)?))
            }
        };
        Ok(Self { job, title, told: (0, String::new()) })
    }

    pub fn step(&mut self, effort: u32) -> Result<Slice, Refusal> {
        let (progress, failure) = match &mut self.job {
            AnyTool::Repair(job) => {
                let progress = job.step(effort);
                (
                    progress,
                    if let Verdict::Failed(error) = job.verdict() { Some(error) } else { None },
                )
            }
            AnyTool::Harden(job) => (job.step(effort), job.failure()),
            AnyTool::Generate(job) => (job.step(effort), job.failure()),
        };
        failure.map_or(Ok(progress.into()), |error| Err(error.clone().into()))
    }

    /// The best puzzle and a sentence about it, if that has changed since the last call.
    pub fn news(&mut self) -> Option<(Puzzle, String)> {
        let (puzzle, state) = match &self.job {
            AnyTool::Repair(job) => {
                job.repair().map(|repair| (&repair.puzzle, (0, repair.sentence.clone())))?
            }
            AnyTool::Harden(job) => {
                (job.best(), (job.revision(), describe(job.best(), Some(job.figures()?))))
            }
            AnyTool::Generate(job) => {
                (job.best()?, (job.revision(), describe(job.best()?, job.figures())))
            }
        };
        if state == self.told {
            return None;
        }
        self.told = state;
        let title = self.title.as_deref().unwrap_or(puzzle.title());
        Some((lay_out(puzzle.clone().with_title(title)), self.told.1.clone()))
    }
}

fn title_for(options: &GenerateOptions) -> String {
    let name = match options.aim {
        _ if options.kind == Kind::Rooms => "House",
        Aim::Maze => "Maze",
        Aim::Longest => "Long maze",
        Aim::Tricky => "Tricky maze",
    };
    format!("{name} {}", options.seed)
}

fn describe(puzzle: &Puzzle, figures: Option<Figures>) -> String {
    match (puzzle.as_rooms(), figures) {
        (Some(map), _) => {
            format!(
                "{} and {}.",
                counted(map.rooms().len(), "room"),
                counted(map.wanted().len(), "object")
            )
        }
        (None, Some(figures)) => figures.describe(move_noun(puzzle)) + ".",
        (None, None) => "Placing the walls.".into(),
    }
}
