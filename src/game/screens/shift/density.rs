/// How many lines a card or a roster row gets.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Density {
    Full,
    TwoLines,
    OneLine,
}
