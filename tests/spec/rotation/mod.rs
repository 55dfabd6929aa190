mod angle;
mod dir;
