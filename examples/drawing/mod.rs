//! Just enough SVG for the examples' pictures: a grid of labelled panels.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use veer2d::shape::AnyShape;
use veer2d::{Vec2f, vec2};

pub const BLUE: &str = "#1f6feb";
pub const ORANGE: &str = "#e8590c";
pub const GREY: &str = "#8c959f";

/// A picture in the making. Marks go into the panel that was started last, with y pointing down.
pub struct Drawing {
    panel_size: Vec2f,
    columns: usize,
    panels: usize,
    origin: Vec2f,
    body: String,
}

impl Drawing {
    const GAP: f32 = 8.0;
    const CAPTION: f32 = 30.0;

    pub fn new(caption: &str, panel_size: Vec2f, columns: usize) -> Self {
        let mut drawing =
            Self { panel_size, columns, panels: 0, origin: Vec2f::ZERO, body: String::new() };
        drawing.text(vec2(Self::GAP, 20.0), caption, r#"font-size="13""#);
        drawing
    }

    /// Starts the next panel.
    pub fn panel(&mut self, title: &str, subtitle: &str) {
        self.origin = self.corner(self.panels % self.columns, self.panels / self.columns);
        self.panels += 1;
        let ([x, y], [width, height]) = (self.origin.to_array(), self.panel_size.to_array());
        self.add(format_args!(
            r##"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="6" fill="#f6f8fa"/>"##
        ));
        self.text(vec2(8.0, 17.0), title, r#"font-size="12" font-weight="bold""#);
        self.text(vec2(8.0, 32.0), subtitle, r#"font-size="11" font-family="monospace""#);
    }

    pub fn line(&mut self, points: &[Vec2f], color: &str) {
        let points = self.list(points);
        self.add(format_args!(
            r#"<polyline points="{points}" fill="none" stroke="{color}" stroke-width="1.3"/>"#
        ));
    }

    pub fn circle(&mut self, center: Vec2f, radius: f32, stroke: &str, fill: &str) {
        let [x, y] = (center + self.origin).to_array();
        self.add(format_args!(
            r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius}" stroke="{stroke}" fill="{fill}"/>"#
        ));
    }

    /// Draws a shape as its core, with a round pen as wide as the shape is thick.
    pub fn shape(&mut self, shape: impl Into<AnyShape<Vec2f>>, color: &str, opacity: f32) {
        let (core, radius): (Vec<Vec2f>, f32) = match shape.into() {
            AnyShape::Rect(rect) => (rect.corners().into(), 0.0),
            AnyShape::Segment(segment) => (vec![segment.a(), segment.b()], 0.0),
            AnyShape::Circle(circle) => {
                (vec![circle.center(), circle.center() + 0.1], circle.radius())
            }
            AnyShape::Capsule(capsule) => (vec![capsule.a(), capsule.b()], capsule.radius()),
            AnyShape::Convex(convex) => (convex.corners().into(), 0.0),
        };
        let (points, width) = (self.list(&core), (2.0 * radius).max(1.0));
        let pen = format!(r#"stroke="{color}" stroke-width="{width}" stroke-linejoin="round""#);
        self.add(format_args!(
            r#"<polygon points="{points}" fill="{color}" {pen} opacity="{opacity}"/>"#
        ));
    }

    /// Writes the picture under the crate's `target` directory, and returns where.
    pub fn save(&self, name: &str) -> std::io::Result<PathBuf> {
        let [width, height] = self.corner(self.columns, self.panels.div_ceil(self.columns)).into();
        let svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" font-family=\"sans-serif\">\n\
             <rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n{}</svg>\n",
            self.body
        );
        let directory = Path::new(env!("CARGO_MANIFEST_DIR")).join("target");
        std::fs::create_dir_all(&directory)?;
        let path = directory.join(name);
        std::fs::write(&path, svg)?;
        Ok(path)
    }

    fn list(&self, points: &[Vec2f]) -> String {
        let mut points: Vec<String> = (points.iter().map(|point| point + self.origin))
            .map(|point| format!("{:.1},{:.1}", point.x, point.y))
            .collect();
        points.dedup();
        points.join(" ")
    }

    fn corner(&self, column: usize, row: usize) -> Vec2f {
        vec2(Self::GAP, Self::CAPTION)
            + vec2(column as f32, row as f32) * (self.panel_size + Self::GAP)
    }

    fn text(&mut self, at: Vec2f, text: &str, style: &str) {
        let [x, y] = (at + self.origin).to_array();
        self.add(format_args!(r##"<text x="{x}" y="{y}" fill="#1f2328" {style}>{text}</text>"##));
    }

    fn add(&mut self, element: std::fmt::Arguments<'_>) {
        writeln!(self.body, "{element}").expect("writing to a String cannot fail");
    }
}
