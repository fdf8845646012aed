//! A row of cards, each with what is written above it, on it and under it.

use cards::hwatu::{Card, Size};
use parlor::{
    Canvas, Style,
    hwatu::{self, Side},
    text,
};

use super::plan::Cards;

/// The fewest columns that a label takes.
const MIN_LABEL_COLUMNS: usize = 6;
/// The columns that show of each lower card of a stack.
const STACK_STEP: usize = 3;

/// One card, or a stack whose top card is the last.
#[derive(Default)]
pub struct Place {
    pub sides: Vec<Side>,
    /// What is written above it.
    pub key: String,
    /// What is written across its top.
    pub badge: String,
    /// What is written under it, unless that is the name of its one card.
    pub label: Option<[String; 2]>,
}

impl Place {
    pub fn of(card: Card) -> Self {
        Self { sides: vec![Side::Face(card)], ..Self::default() }
    }

    pub fn back() -> Self {
        Self { sides: vec![Side::Back], ..Self::default() }
    }

    /// The columns that it takes with a gap before it.
    pub fn columns(&self, size: Size) -> usize {
        1 + size.width() + self.extra_columns()
    }

    fn extra_columns(&self) -> usize {
        STACK_STEP * (self.sides.len() - 1)
    }
}

/// Pictures and text at their columns. Later pictures lie on earlier ones, and text on them all.
pub struct Strip {
    size: Size,
    /// The rows above the pictures, and those of the pictures.
    above: usize,
    picture_rows: usize,
    pub pictures: Vec<(usize, Side)>,
    /// Each with its column and row.
    pub texts: Vec<(usize, usize, String)>,
    pub below: usize,
}

impl Strip {
    /// A strip with nothing on it yet, for pictures that are cut to `picture_rows`.
    pub fn new(size: Size, above: usize, picture_rows: usize) -> Self {
        Self { size, above, picture_rows, pictures: Vec::new(), texts: Vec::new(), below: 0 }
    }

    /// `places` side by side, closer together if need be, unless `columns` are too few for them.
    /// Without pictures, `title` names the row.
    pub fn of(
        places: &[Place],
        cards: Cards,
        has_keys: bool,
        title: &str,
        columns: usize,
        style: Style,
    ) -> Option<Self> {
        let (size, picture_rows) = match cards {
            Cards::Pictures(size, cut) => (size, hwatu::rows(size) - cut),
            Cards::Labels | Cards::List => (Size::Small, 0),
        };
        let has_pictures = picture_rows > 0;
        let mut strip = Self::new(size, usize::from(has_keys || !has_pictures), picture_rows);
        // A large card has a rim, and needs no gap beside it.
        let gap = usize::from(size == Size::Small);
        let spare = columns
            .checked_sub(places.iter().map(Place::extra_columns).sum::<usize>() + 1 - gap)?;
        let pitch = (spare / places.len().max(1)).min(size.width() + 1);
        let width =
            size.width().min(pitch.checked_sub(gap).filter(|&width| width >= MIN_LABEL_COLUMNS)?);
        strip.below = if width >= Size::Large.width() { 1 } else { 2 };
        if !has_pictures {
            let title = format!(" {title} --");
            let rule = "-".repeat(columns - 1 - text::width(&title));
            // Ten keys would write over the title.
            let is_full = has_keys && pitch * places.len() > rule.len() + 2;
            strip.texts.push((0, 0, if is_full { "-".repeat(columns - 1) } else { rule + &title }));
        }
        let (mut x, bottom) = (1, strip.above + picture_rows);
        for place in places {
            let width = width + place.extra_columns();
            let centred = |text: &str| x + width.saturating_sub(text::width(text)) / 2;
            let label = match (&place.label, &place.sides[..]) {
                (Some(lines), _) if strip.below == 1 => vec![lines.join(" ")],
                (Some(lines), _) => lines.to_vec(),
                (None, &[Side::Face(card)]) => hwatu::label(card, width, style),
                (None, _) => vec![String::new(); strip.below],
            };
            for (line, row) in label.into_iter().zip(bottom..) {
                if !style.color {
                    let edges = [x - 1, x + width].into_iter().filter(|&x| x < columns);
                    strip.texts.extend(edges.map(|x| (x, row, "|".into())));
                }
                strip.texts.push((centred(&line), row, line));
            }
            for (text, row) in
                [(&place.key, 0), (&place.badge, strip.above * usize::from(has_pictures))]
            {
                strip.texts.push((centred(text), row, text.clone()));
            }
            strip.pictures.extend((x..).step_by(STACK_STEP).zip(place.sides.iter().copied()));
            x += pitch + place.extra_columns();
        }
        Some(strip)
    }

    pub fn height(&self) -> usize {
        self.above + self.picture_rows + self.below
    }

    pub fn draw(&self, canvas: &mut Canvas, top: usize, style: Style) {
        for &(x, side) in self.pictures.iter().filter(|_| self.picture_rows > 0) {
            let y = top + self.above;
            if self.size == Size::Small {
                // A shadow parts it from a card that it lies on.
                hwatu::blanket(canvas, x - 1, y, 1, self.picture_rows);
            }
            // A guest is not told which of two twins a card is, so both have one picture.
            let side = if let Side::Face(card) = side { Side::Face(card.face()) } else { side };
            hwatu::draw_top(canvas, x, y, side, self.size, self.picture_rows);
        }
        for (x, row, text) in &self.texts {
            canvas.text(*x, top + row, &hwatu::on_blanket(text, style));
        }
    }
}
