//! Runs the benchmark's sections, prints their tables, and counts the targets that are missed.

mod designing;
mod solving;

use crate::contest::Host;

/// Runs the benchmark and prints its tables, in Markdown.
pub struct Report<'a> {
    host: &'a dyn Host,
    /// Only the rows with this in their section's title or their name are run.
    only: &'a str,
    title: &'static str,
    /// The column names, until the section's first row prints them.
    header: Option<&'static str>,
    misses: u32,
}

impl<'a> Report<'a> {
    /// Also measures the `files`, each a name and its content. Returns how many targets were missed.
    ///
    /// # Errors
    /// If a search disagrees with ours, or a file holds no grid puzzle.
    pub fn run(
        host: &'a dyn Host,
        only: &'a str,
        files: &[(String, Vec<u8>)],
    ) -> Result<u32, String> {
        let mut report = Self { host, only, title: "", header: None, misses: 0 };
        report.headlines()?;
        report.shapes()?;
        report.scaling()?;
        report.stateless_things()?;
        report.edits()?;
        report.keys()?;
        report.generating();
        report.tilings();
        report.growth();
        report.slices();
        report.answers()?;
        report.given_files(files)?;
        report.reading(files)?;
        host.print(&format!("\nTargets are in brackets. Missed: {}.", report.misses));
        Ok(report.misses)
    }

    fn wants(&self, name: &str) -> bool {
        format!("{}: {name}", self.title).contains(self.only)
    }

    fn section(&mut self, title: &'static str, header: &'static str) {
        (self.title, self.header) = (title, Some(header));
    }

    fn row(&mut self, name: &str, cells: &[String]) {
        if let Some(header) = self.header.take() {
            let rule = "| --- ".repeat(header.split('|').count());
            self.host.print(&format!("\n### {}\n\n| {header} |\n{rule}|", self.title));
        }
        self.host.print(&format!("| {name} | {} |", cells.join(" | ")));
    }

    fn at_least(&mut self, figure: f64, target: Option<f64>) -> String {
        target.map_or(format!("{figure:.2}"), |target| self.judge(figure, target, figure >= target))
    }

    fn at_most(&mut self, figure: f64, limit: f64) -> String {
        self.judge(figure, limit, figure <= limit)
    }

    fn judge(&mut self, figure: f64, target: f64, met: bool) -> String {
        self.misses += u32::from(!met);
        let target = (target * 100.0).round() / 100.0;
        format!("{figure:.2} ({target}){}", if met { "" } else { " MISSED" })
    }
}
