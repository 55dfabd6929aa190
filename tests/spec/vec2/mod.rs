mod algebra;
mod angles;
mod length;
mod projection;
mod text;
mod tile;
