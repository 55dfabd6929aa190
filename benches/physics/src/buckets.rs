//! A uniform grid, as a game would write it for boxes of a known size in a known field.

use veer2d::Vec2f;
use veer2d::shape::{Rect, Shape};

pub struct Buckets {
    half_width: f32,
    per_unit: f32,
    columns: usize,
    /// Where each cell's boxes begin in `sorted`.
    starts: Vec<u32>,
    cells: Vec<u32>,
    sorted: Vec<(Rect<Vec2f>, u32, u32)>,
}

impl Buckets {
    /// A cell is as wide as the widest box, and the field has an empty border.
    pub fn new(half_width: f32, widest: f32) -> Self {
        let half_width = half_width + widest;
        let columns = (2.0 * half_width / widest) as usize + 2;
        let starts = vec![0; columns * (columns + 1)];
        Self {
            half_width,
            per_unit: 1.0 / widest,
            columns,
            starts,
            cells: Vec::new(),
            sorted: Vec::new(),
        }
    }

    /// The sum of the indices of every pair, which it finds in no particular order.
    pub fn pairs(&mut self, boxes: &[Rect<Vec2f>]) -> usize {
        let cell = |it: &Rect<Vec2f>| {
            let at = (it.min() + self.half_width) * self.per_unit;
            at.y as u32 * self.columns as u32 + at.x as u32
        };
        self.cells.clear();
        self.cells.extend(boxes.iter().map(cell));
        self.starts.fill(0);
        self.cells.iter().for_each(|&cell| self.starts[cell as usize] += 1);
        self.starts.iter_mut().fold(0, |sum, start| {
            *start += sum;
            *start
        });
        self.sorted.resize(boxes.len(), (boxes[0], 0, 0));
        for ((&it, &cell), index) in boxes.iter().zip(&self.cells).zip(0..) {
            self.starts[cell as usize] -= 1;
            self.sorted[self.starts[cell as usize] as usize] = (it, cell, index);
        }

        let mut sum = 0;
        for (place, &(it, cell, index)) in self.sorted.iter().enumerate() {
            let start = |cell: usize| self.starts[cell] as usize;
            let (cell, above) = (cell as usize, cell as usize + self.columns);
            for others in [place + 1..start(cell + 2), start(above - 1)..start(above + 2)] {
                for &(other, _, other_index) in &self.sorted[others] {
                    sum += usize::from(it.overlaps(other)) * (index + other_index) as usize;
                }
            }
        }
        sum
    }
}
