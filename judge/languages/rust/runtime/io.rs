//! The tokens of the input, the output, and the loop over inputs.

use std::collections::HashSet;
use std::fmt::{Display, Write as _};
use std::fs::File;
use std::io::Write as _;
use std::iter::Peekable;
use std::mem::ManuallyDrop;
use std::os::fd::FromRawFd;
use std::str::SplitAsciiWhitespace;
use std::time::{Duration, Instant};

const RESULT_DESCRIPTOR: i32 = 3;

pub struct Io {
    tokens: Peekable<SplitAsciiWhitespace<'static>>,
    output: String,
    method: &'static str,
    /// When growth is measured: the start of the latest call, and the time of this input's calls.
    stopwatch: Option<(Instant, Duration)>,
    /// Whether the method must return a copy, and if so the address of each node that it was given.
    pub(crate) copying: bool,
    pub(crate) originals: HashSet<usize>,
}

impl Io {
    /// Names the method whose arguments are read next.
    pub fn enter(&mut self, method: &'static str, copying: bool) {
        self.method = method;
        self.copying = copying;
    }

    pub fn start(&mut self) {
        if let Some((started, _)) = &mut self.stopwatch {
            *started = Instant::now();
        }
    }

    /// It takes the result so that the compiler cannot put off computing it.
    pub fn stop<T>(&mut self, result: &T) {
        std::hint::black_box(result);
        if let Some((started, total)) = &mut self.stopwatch {
            *total += started.elapsed();
        }
    }

    pub fn token(&mut self) -> &'static str {
        self.tokens.next().expect("the input ends early")
    }

    pub fn length(&mut self) -> usize {
        self.token().parse().expect("a length is not a number")
    }

    pub fn put(&mut self, token: &str) {
        self.output.push_str(token);
        self.output.push(' ');
    }

    pub(crate) fn show(&mut self, token: &dyn Display) {
        write!(self.output, "{token} ").expect("a string takes any text");
    }

    /// Ends the run with a wrong answer. Any fields follow the code, as a tab and then key=value.
    pub(crate) fn fault(&mut self, code: &str) -> ! {
        self.output = format!("\x01{code}\tmethod={}\x01", self.method);
        self.finish()
    }

    fn flush(&mut self) {
        // SAFETY: the runner opens this descriptor, and it is never closed.
        let mut result = ManuallyDrop::new(unsafe { File::from_raw_fd(RESULT_DESCRIPTOR) });
        result
            .write_all(self.output.as_bytes())
            .expect("cannot write the result");
        self.output.clear();
    }

    fn finish(&mut self) -> ! {
        self.flush();
        std::process::exit(0)
    }
}

pub fn flush_prints() {
    let _ = std::io::stdout().flush();
}

/// Calls `handle` for each input that standard input holds.
pub fn serve(handle: fn(&mut Io, decoding: bool)) -> ! {
    std::panic::set_hook(Box::new(|panic| {
        flush_prints();
        eprintln!("\n{panic}");
    }));
    let input = std::io::read_to_string(std::io::stdin()).expect("cannot read the input");
    let mut io = Io {
        tokens: input.leak().split_ascii_whitespace().peekable(),
        output: String::new(),
        method: "",
        stopwatch: std::env::var_os("TROMINO_MEASURE").map(|_| (Instant::now(), Duration::ZERO)),
        copying: false,
        originals: HashSet::new(),
    };
    let decoding = std::env::args().nth(1).is_some_and(|word| word == "decode");
    while io.tokens.peek().is_some() {
        handle(&mut io, decoding);
        if let Some((_, total)) = &mut io.stopwatch {
            let nanoseconds = std::mem::take(total).as_nanos();
            io.put(&format!("\x02{nanoseconds}\x02"));
        }
        io.output.push('\n');
        io.flush();
    }
    io.finish()
}
