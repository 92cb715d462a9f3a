//! Which puzzles and answers go on which page.
//!
//! Puzzles fill the pages in order. One that would be too small to read has a page to itself, and
//! one that is too large even for that is spread over several, to be joined. A key that does
//! not fit under its puzzle goes on over the next pages.

use super::binder::Binder;
use super::figure::{Figure, View};
use super::head::{Head, TEXT_SIZE};
use super::options::Lattice;
use super::panel::{DENSITY, Fitted, Panel};
use super::remark::{MOST_PARTS, Remark};
use crate::lettering;
use crate::plane::{Point, Rect, point};

/// The height of the heading over a part of a puzzle or of its key.
const HEADING: f64 = 36.0;
pub const MOST_NOTE_LINES: usize = 10;
/// Neighbouring parts both show a strip this wide, to line them up by.
const OVERLAP: f64 = 20.0;
/// The share of a page that is kept for its panels, however much its head says.
const LEAST_BODY: f64 = 0.4;
/// Answers that are too small to follow in one of these go in a later one.
const ANSWER_LATTICES: [Lattice; 5] = [(3, 4), (3, 3), (2, 3), (2, 2), (1, 2)];

impl Binder<'_> {
    pub fn draw_puzzles(&mut self, mut panels: &[Panel], lattice: Lattice) {
        let mut was_cramped = false;
        while let [first, ..] = panels {
            let count = if lattice == (1, 1) { 0 } else { self.sharing(panels, lattice) };
            // A page with a lower head may just have room for it, but then it need not stay small.
            let is_alone = count == 0 || count == 1 && was_cramped;
            was_cramped = !is_alone && count < lattice.0 * lattice.1;
            if is_alone {
                self.draw_alone(first, lattice != (1, 1));
            } else {
                self.draw_together(&panels[..count], lattice);
            }
            panels = &panels[count.max(1)..];
        }
    }

    pub fn draw_answers(&mut self, mut panels: &[Panel], densest: Lattice) {
        while let [first, ..] = panels {
            let lattices = ANSWER_LATTICES.into_iter().skip_while(|&it| it != densest);
            let counts = lattices.map(|lattice| (self.sharing(panels, lattice), lattice));
            let (count, lattice) = counts.fold((0, densest), |a, b| if b.0 > a.0 { b } else { a });
            if count == 0 {
                self.draw_alone(first, false);
            } else {
                self.draw_together(&panels[..count], lattice);
            }
            panels = &panels[count.max(1)..];
        }
    }

    /// How many go on the next page, which ends before the first that is too large to share it.
    fn sharing(&self, panels: &[Panel], lattice: Lattice) -> usize {
        let mut count = panels.len().min(lattice.0 * lattice.1);
        while count > 0 {
            let (head, with_rules) = self.shared_head(&panels[..count]);
            let space = self.book.format.slot(self.body(&head), lattice, 0).size();
            let is_cramped = |panel: &Panel| {
                let fitted = panel.fit(space, with_rules);
                !fitted.is_readable() || fitted.is_crowded(space)
            };
            let Some(cramped) = panels[..count].iter().position(is_cramped) else { break };
            count = cramped;
        }
        count
    }

    fn draw_together(&mut self, panels: &[Panel], lattice: Lattice) {
        let ((head, with_rules), theme) = (self.shared_head(panels), self.theme);
        self.check_head(&head, &panels[0]);
        for (index, panel) in panels.iter().enumerate() {
            let slot = self.book.format.slot(self.body(&head), lattice, index);
            self.paint(&|page| panel.fit(slot.size(), with_rules).draw(slot, theme, page));
        }
        self.end_page(&head);
    }

    /// The head of the next page. It says `rules` for all the puzzles on it.
    fn head(&self, first: &Panel, rules: Option<&str>) -> Head {
        let (book, options) = (self.book, self.book.options);
        let is_answers = first.rules().is_none();
        let note = if self.page == 1 { &options.note } else { "" };
        let rules = [self.unsaid_rules, rules.unwrap_or_default()].join(" ");
        let lines =
            |text, most| lettering::paragraphs(text, TEXT_SIZE, self.block().size().x, most);
        let opens_answers = is_answers && self.starts.last() == Some(&self.page);
        let answers = options.language.say("answers");
        let [title, aside]: [&str; 2] = match () {
            () if is_answers && (opens_answers || !options.bound) => [&answers, &book.title],
            () if is_answers => [&book.title, &answers],
            () if options.bound || !self.chapter.is_empty() => [&book.title, self.chapter],
            () => [&book.title, book.author],
        };
        Head {
            title: title.into(),
            aside: aside.into(),
            is_quiet: options.bound && !opens_answers,
            name_line: options.name_line && !is_answers,
            lines: [lines(note, MOST_NOTE_LINES), lines(&rules, usize::MAX)].concat(),
        }
    }

    /// Rules that are the same for the whole page are said once. If not, each panel has its own.
    fn shared_head(&self, panels: &[Panel]) -> (Head, bool) {
        let rules =
            panels[0].rules().filter(|&it| panels.iter().all(|panel| panel.rules() == Some(it)));
        (self.head(&panels[0], rules), rules.is_none())
    }

    fn check_head(&mut self, head: &Head, first: &Panel) {
        if head.height() > self.block().size().y * (1.0 - LEAST_BODY) {
            self.remarks.add(Remark::TooManyWords, first.number.unwrap_or(1));
        }
    }

    fn body(&self, head: &Head) -> Rect {
        let block = self.block();
        let head_height = head.height().min(block.size().y * (1.0 - LEAST_BODY));
        Rect { min: block.min + point(0.0, head_height), ..block }
    }

    fn draw_alone(&mut self, panel: &Panel, is_cramped: bool) {
        let (head, theme) = (self.head(panel, None), self.theme);
        self.check_head(&head, panel);
        let body = self.body(&head);
        let mut fitted = panel.fit(body.size(), true);
        // Each part has a heading that says where it goes.
        let window = fitted.room + point(0.0, fitted.heading_height - HEADING);
        let is_spread = panel.rules().is_some() && !fitted.is_readable();
        let parts =
            is_spread.then(|| Parts::of(&panel.figure, panel.least_scale(), window)).flatten();
        for (is_so, remark) in [
            (fitted.caption.is_note_cut, Remark::NoteCut),
            (fitted.overflows(body.size()), Remark::TooManyWords),
            (is_spread, if parts.is_some() { Remark::InParts } else { Remark::TooSmall }),
            (is_cramped && !is_spread, Remark::OwnPage),
        ] {
            if is_so {
                self.remarks.add(remark, panel.number.unwrap_or(1));
            }
        }
        if let Some(parts) = parts {
            self.draw_parts(panel, &fitted, parts, &head);
        } else {
            self.paint(&|page| fitted.draw(body, theme, page));
            self.end_page(&head);
        }
        self.draw_rest_of_key(panel, &mut fitted);
    }

    fn draw_parts(&mut self, panel: &Panel, fitted: &Fitted, parts: Parts, head: &Head) {
        let (Parts { cols, rows, scale, window }, theme) = (parts, self.theme);
        let stride = window - point(OVERLAP, OVERLAP);
        for (row, col) in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
            let body = self.body(head);
            let min = body.min + point(0.0, HEADING);
            let frame = Rect { min, max: min + window };
            let to_middle = |index: usize, count: usize| (count - 1) as f64 / 2.0 - index as f64;
            let shift = point(to_middle(col, cols) * stride.x, to_middle(row, rows) * stride.y);
            let view = View { frame, centre: frame.centre() + shift, scale, density: DENSITY };
            self.paint_within(frame, &|page| panel.figure.draw(view, theme, page));
            let place = panel.figure.language.fill(
                "part",
                &[("row", &(row + 1)), ("rows", &rows), ("col", &(col + 1)), ("cols", &cols)],
            );
            self.paint(&|page| {
                fitted.draw_heading(body, &place, theme, page);
                fitted.draw_caption(point(frame.centre().x, frame.max.y), theme, page);
            });
            self.end_page(head);
        }
    }

    fn draw_rest_of_key(&mut self, panel: &Panel, fitted: &mut Fitted) {
        let [goes_on, continued] =
            ["legend-goes-on", "legend-continued"].map(|key| panel.figure.language.say(key));
        while let Some(mut key) = fitted.rest_of_key.take() {
            let (head, theme) = (Head { name_line: false, ..self.head(panel, None) }, self.theme);
            let body = self.body(&head);
            let top = point(body.centre().x, body.min.y + HEADING);
            fitted.rest_of_key = key.split_key(body.max.y - top.y, &goes_on);
            self.paint(&|page| {
                fitted.draw_heading(body, &continued, theme, page);
                key.draw(top, theme, page);
            });
            self.end_page(&head);
        }
    }
}

/// A figure spread over several pages.
#[derive(Clone, Copy)]
struct Parts {
    cols: usize,
    rows: usize,
    scale: f64,
    /// The size of each.
    window: Point,
}

impl Parts {
    /// As few as can be read, and then as large as they allow. `None` if that is too many.
    fn of(figure: &Figure, least_scale: f64, window: Point) -> Option<Self> {
        let (size, stride) = (figure.size_at(least_scale), window - point(OVERLAP, OVERLAP));
        let count = |size: f64, stride: f64| ((size - OVERLAP) / stride.max(1.0)).ceil().max(1.0);
        let (cols, rows) = (count(size.x, stride.x), count(size.y, stride.y));
        let scale =
            figure.scale_within(point(cols * stride.x + OVERLAP, rows * stride.y + OVERLAP));
        let is_few = cols * rows <= MOST_PARTS as f64;
        is_few.then_some(Self { cols: cols as usize, rows: rows as usize, scale, window })
    }
}
