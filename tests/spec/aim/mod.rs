mod intercept;
mod nearest;
mod segment;
