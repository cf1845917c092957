//! One codec for each plain type, and the ways in which an argument may be passed.

use crate::Io;
use std::marker::PhantomData;

pub trait Codec {
    type Value;
    fn read(io: &mut Io) -> Self::Value;
    fn write(io: &mut Io, value: &Self::Value);
}

/// Takes the value itself, so that a result of the wrong type is named without a `&`.
pub fn write<C: Codec>(io: &mut Io, value: C::Value) {
    C::write(io, &value);
}

macro_rules! scalar {
    ($($type:ty),*) => {$(
        impl Codec for $type {
            type Value = Self;

            #[inline(never)]
            fn read(io: &mut Io) -> Self {
                io.token().parse().expect("a token is of the wrong type")
            }

            #[inline(never)]
            fn write(io: &mut Io, value: &Self) {
                io.show(&format_args!("{value:?}"));
            }
        }
    )*};
}

scalar!(i32, i64, f64, bool);

impl Codec for char {
    type Value = Self;

    fn read(io: &mut Io) -> Self {
        String::read(io).remove(0)
    }

    fn write(io: &mut Io, value: &Self) {
        String::write(io, &value.to_string());
    }
}

impl Codec for String {
    type Value = Self;

    fn read(io: &mut Io) -> Self {
        let token = io.token();
        match token.strip_prefix('"') {
            Some(quoted) => unescape(&quoted[..quoted.len() - 1]),
            None => token.to_string(),
        }
    }

    fn write(io: &mut Io, value: &Self) {
        let plain = |c: char| c.is_ascii_graphic() && c != '"' && c != '\\';
        if !value.is_empty() && value.chars().all(plain) {
            return io.put(value);
        }
        let mut text = String::from('"');
        for unit in value.encode_utf16() {
            match char::from_u32(unit.into()) {
                Some(c) if plain(c) => text.push(c),
                _ => text += &format!("\\u{unit:04x}"),
            }
        }
        io.put(&(text + "\""));
    }
}

fn unescape(text: &str) -> String {
    let mut rest = text.chars();
    let mut units = Vec::new();
    while let Some(c) = rest.next() {
        if c != '\\' {
            units.extend_from_slice(c.encode_utf16(&mut [0; 2]));
            continue;
        }
        units.push(match rest.next().expect("an escape ends early") {
            'u' => {
                let digits: String = rest.by_ref().take(4).collect();
                u16::from_str_radix(&digits, 16).expect("an escape is not hexadecimal")
            }
            'b' => 8,
            't' => 9,
            'n' => 10,
            'f' => 12,
            'r' => 13,
            other => other as u16,
        });
    }
    String::from_utf16_lossy(&units)
}

fn read_many<C: Codec>(io: &mut Io, count: usize) -> Vec<C::Value> {
    let mut items = Vec::with_capacity(count);
    for _ in 0..count {
        items.push(C::read(io));
    }
    items
}

pub struct List<Item>(PhantomData<Item>);

impl<Item: Codec> Codec for List<Item> {
    type Value = Vec<Item::Value>;

    fn read(io: &mut Io) -> Self::Value {
        let length = io.length();
        read_many::<Item>(io, length)
    }

    fn write(io: &mut Io, items: &Self::Value) {
        io.show(&items.len());
        for item in items {
            Item::write(io, item);
        }
    }
}

pub struct Grid<Cell>(PhantomData<Cell>);

impl<Cell: Codec> Codec for Grid<Cell> {
    type Value = Vec<Vec<Cell::Value>>;

    fn read(io: &mut Io) -> Self::Value {
        let (rows, columns) = (io.length(), io.length());
        (0..rows).map(|_| read_many::<Cell>(io, columns)).collect()
    }

    fn write(io: &mut Io, rows: &Self::Value) {
        let columns = rows.first().map_or(0, Vec::len);
        io.show(&rows.len());
        io.show(&columns);
        for row in rows {
            if row.len() != columns {
                io.fault("uneven_grid");
            }
            for cell in row {
                Cell::write(io, cell);
            }
        }
    }
}

/// LeetCode moves most arguments and lends some, with no rule that a signature shows.
#[diagnostic::on_unimplemented(message = "expected `{Self}`, found `{Parameter}`")]
pub trait Pass<'a, Parameter> {
    fn pass(&'a mut self) -> Parameter;
}

pub fn pass<'a, Parameter, T: Pass<'a, Parameter>>(argument: &'a mut T) -> Parameter {
    argument.pass()
}

impl<T: Default> Pass<'_, T> for T {
    fn pass(&mut self) -> T {
        std::mem::take(self)
    }
}

macro_rules! lend {
    ($([$($generic:ident)?] $owned:ty => $lent:ty;)*) => {$(
        impl<'a, $($generic)?> Pass<'a, &'a $lent> for $owned {
            fn pass(&'a mut self) -> &'a $lent {
                self
            }
        }

        impl<'a, $($generic)?> Pass<'a, &'a mut $lent> for $owned {
            fn pass(&'a mut self) -> &'a mut $lent {
                self
            }
        }
    )*};
}

lend! {
    [T] T => T;
    [T] Vec<T> => [T];
    [] String => str;
}
