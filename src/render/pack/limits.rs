//! Refuses what would overflow the compiler's stack or fill its memory, before it can.

use naga::{Expression, Module, Span};

use super::file::File;
use crate::frame::ShaderFault;

const NESTING: usize = 32;
/// Each operator, field and index deepens an expression's tree.
const OPERATORS_IN_A_STATEMENT: usize = 500;
/// So does each `else` of a chain.
const ELSES: usize = 200;
/// Translators and drivers spell out every element of an array.
pub const TYPE_KIB: u32 = 64;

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

/// Where such a type is declared or first built, if naga knows.
pub fn oversized_type(module: &Module) -> Option<Span> {
    let is_oversized = |inner: &naga::TypeInner| {
        inner.try_size(module.to_ctx()).is_none_or(|it| it > TYPE_KIB << 10)
    };
    let (found, _) = module.types.iter().find(|(_, it)| is_oversized(&it.inner))?;
    let functions = || {
        module
            .functions
            .iter()
            .map(|it| it.1)
            .chain(module.entry_points.iter().map(|it| &it.function))
    };
    let arenas = functions().map(|it| &it.expressions).chain([&module.global_expressions]);
    let built = arenas.flat_map(|arena| {
        let zeros = arena.iter().filter(|(_, it)| **it == Expression::ZeroValue(found));
        zeros.map(|(handle, _)| arena.get_span(handle))
    });
    let locals = functions().flat_map(|it| {
        let locals = it.local_variables.iter().filter(|(_, local)| local.ty == found);
        locals.map(|(handle, _)| it.local_variables.get_span(handle))
    });
    let globals = module.global_variables.iter().filter(|(_, global)| global.ty == found);
    let globals = globals.map(|(handle, _)| module.global_variables.get_span(handle));
    Some(globals.chain(locals).chain(built).next().unwrap_or(module.types.get_span(found)))
}
