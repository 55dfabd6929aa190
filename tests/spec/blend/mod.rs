mod cycle;
mod dead_zone;
mod ease;
mod interpolate;
mod polynomial;
