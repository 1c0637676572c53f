//! Refuses what would overflow the compiler's stack, before the compiler sees it.

use super::file::File;
use crate::frame::ShaderFault;

const NESTING: usize = 32;
/// Each operator, field and index deepens an expression's tree.
const OPERATORS_IN_A_STATEMENT: usize = 500;
/// So does each `else` of a chain.
const ELSES: usize = 200;

/// Also names a bracket or comment left open, which the compiler would blame on the next file.
pub fn check(file: File) -> Result<(), ShaderFault> {
    let bytes = file.text.as_bytes();
    let refuse = |at: usize, message: &dyn std::fmt::Display| Err(file.fault(at..at + 1, message));
    let (mut brackets, mut comments) = (Vec::new(), Vec::new());
    let (mut at, mut operators, mut elses) = (0, 0, 0);
    while let Some(rest @ [byte, ..]) = bytes.get(at..) {
        let mut length = 1;
        match rest {
            [b'/', b'*', ..] => {
                comments.push(at);
                length = 2;
            }
            [b'*', b'/', ..] if comments.pop().is_some() => length = 2,
            _ if !comments.is_empty() || byte.is_ascii_whitespace() => {}
            [b'/', b'/', ..] => length = rest.iter().take_while(|&&it| it != b'\n').count(),
            _ => {
                elses += usize::from(rest.starts_with(b"else"));
                operators += usize::from(b"+-*/%&|^<>!~.[".contains(byte));
                operators *= usize::from(!b";{}".contains(byte));
                match byte {
                    b'(' | b'[' | b'{' => brackets.push(at),
                    b')' | b']' | b'}' => drop(brackets.pop()),
                    _ => {}
                }
            }
        }
        if brackets.len() > NESTING {
            return refuse(at, &format_args!("brackets nest deeper than the limit of {NESTING}"));
        } else if operators > OPERATORS_IN_A_STATEMENT {
            let limit = OPERATORS_IN_A_STATEMENT;
            return refuse(
                at,
                &format_args!("one statement has more than the limit of {limit} operators"),
            );
        } else if elses > ELSES {
            return refuse(
                at,
                &format_args!("the file has more than the limit of {ELSES} `else`s"),
            );
        }
        at += length;
    }
    match (comments.first(), brackets.last()) {
        (Some(&at), _) => refuse(at, &"this comment is never closed"),
        (_, Some(&at)) if bytes[at] == b'{' => {
            refuse(at, &"a bracket in this block is never closed")
        }
        (_, Some(&at)) => refuse(at, &"this bracket is never closed"),
        _ if file.text.trim().is_empty() => Err(ShaderFault::new(file.name, "the file is empty")),
        _ => Ok(()),
    }
}
