//! What a driver reads arguments and writes results with. It is compiled once.

mod codecs;
mod io;
mod nodes;

pub use codecs::*;
pub use io::*;
pub use nodes::*;
