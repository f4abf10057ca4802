//! Tables to CSV and xlsx.

mod csv;
mod xlsx;

pub use self::csv::{Dialect, to_csv};
pub use self::xlsx::{ExportError, to_xlsx};

/// A table to export.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sheet {
    /// The worksheet's name. Any text will do: [`to_xlsx`] makes it valid and unique.
    pub name: String,
    /// The column titles.
    pub header: Vec<String>,
    /// The rows under the header. They may differ in length.
    pub rows: Vec<Vec<Cell>>,
}

/// One value in a [`Sheet`].
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Cell {
    /// Nothing.
    #[default]
    Empty,
    /// Text, which is never run as a formula.
    Text(String),
    /// A number. Spreadsheets have no NaN or infinity, so those are written as empty cells.
    Number(f64),
}

macro_rules! cell_from {
    ($($source:ty),+ => |$value:ident| $cell:expr) => {$(
        impl From<$source> for Cell {
            fn from($value: $source) -> Self {
                $cell
            }
        }
    )+};
}

cell_from!(String => |text| Cell::Text(text));
cell_from!(&String, &str => |text| Cell::Text(text.to_owned()));
cell_from!(f64 => |number| Cell::Number(number));
cell_from!(u8, u16, u32, i16, i32 => |number| Cell::Number(number.into()));
cell_from!(u64, i64, usize => |number| Cell::Number(number as f64));

impl<T: Into<Cell>> From<Option<T>> for Cell {
    fn from(value: Option<T>) -> Self {
        value.map_or(Cell::Empty, Into::into)
    }
}
