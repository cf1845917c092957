//! The root of a function-style submission's crate. The other files here form the library.

// Standard output holds back an unfinished line, which a crash or a time-out would lose.
macro_rules! print {
    ($($arguments:tt)*) => {{
        ::std::print!($($arguments)*);
        ::tromino::flush_prints();
    }};
}

mod submission;

// A file from a project of solutions imports these from `crate` or `super`.
pub use submission::*;
pub use tromino::{ListNode, Node, TreeNode};
pub struct Solution;

fn main() {
    tromino::serve(submission::tromino_driver::handle)
}
