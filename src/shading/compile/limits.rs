//! Refuses what would overflow a compiler's stack, or take its memory or minutes, before it can.

use frame::ShaderFault;
use naga::{Block, Expression, Function, Module, Span, Statement, TypeInner};

use super::file::File;
use super::layout::MOST_INPUTS;
use super::tokens::{self, Token};

const NESTING: usize = 32;
/// Each operator, field and index deepens an expression's tree.
const OPERATORS_IN_A_STATEMENT: usize = 500;
/// So does each `else` of a chain.
const ELSES: usize = 200;
const JOINED_KIB: usize = 320;
/// Of all a pack's shaders together. `common.wgsl` counts once for each.
const PACK_KIB: usize = 3 << 10;
/// Translators and drivers spell out every element of an array.
const TYPE_KIB: u32 = 64;
/// WebGPU's limit. A driver turns each index into a variable array into a test of every element.
const VARIABLE_ARRAYS_KIB: u64 = 8;
const CALL_DEPTH: u64 = 32;
/// Drivers copy a function into each of its callers.
const INLINED_EXPRESSIONS: u64 = 100_000;
pub const BUFFERS: usize = 16;
/// In 8-bit pictures the size of the scene.
pub const BUFFER_MEMORY: f32 = 32.0;

/// Where in the joined text, and why.
type Refusal = (Span, String);

/// Also names a bracket or comment left open, which the compiler would blame on the next file.
pub fn check_text(file: File) -> Result<(), ShaderFault> {
    let refuse = |at: usize, message: String| Err(file.fault(at..at + 1, message));
    let (mut brackets, mut operators, mut elses) = (Vec::new(), 0, 0);
    for token in tokens::split(file.text, file.language()) {
        match token.text {
            "/*" => return refuse(token.at, "this comment is never closed".into()),
            "(" | "[" | "{" => brackets.push(token),
            ")" | "]" | "}" => drop(brackets.pop()),
            "else" => elses += 1,
            _ => {}
        }
        if matches!(token.text, ";" | "{" | "}") {
            operators = 0;
        } else if is_an_operator(token, file) {
            operators += 1;
        }
        let excess = if brackets.len() > NESTING {
            format!("brackets nest deeper than the limit of {NESTING}")
        } else if operators > OPERATORS_IN_A_STATEMENT {
            format!("one statement has more than the limit of {OPERATORS_IN_A_STATEMENT} operators")
        } else if elses > ELSES {
            format!("the file has more than the limit of {ELSES} `else`s")
        } else {
            continue;
        };
        return refuse(token.at, excess);
    }
    match brackets.last() {
        // A macro may open a bracket that its user closes.
        Some(_) if file.is_glsl() && file.text.contains("#define") => Ok(()),
        Some(open) if open.text == "{" => {
            refuse(open.at, "a bracket in this block is never closed".into())
        }
        Some(open) => refuse(open.at, "this bracket is never closed".into()),
        None if file.text.trim().is_empty() => {
            Err(ShaderFault::new(file.name, "the file is empty"))
        }
        None => Ok(()),
    }
}

fn is_an_operator(token: Token, file: File) -> bool {
    match token.text {
        // In a long table of numbers, neither a decimal point nor a sign deepens anything.
        "." => !file.text[token.end()..].starts_with(|next: char| !next.is_alphabetic()),
        "-" => !file.text[..token.at].trim_end().ends_with([',', '(']),
        "?" | "=" => file.is_glsl(),
        mark => mark.len() == 1 && "+*/%&|^<>!~[".contains(mark),
    }
}

/// `last` is the file that has brought one shader to this size.
pub fn check_joined_size(last: File, bytes: usize) -> Result<(), ShaderFault> {
    if bytes <= JOINED_KIB << 10 {
        return Ok(());
    }
    let cause = format_args!("with it, one shader's files pass the limit of {JOINED_KIB} KiB");
    Err(ShaderFault::new(last.name, cause))
}

pub fn check_pack_size(pack: &str, bytes: usize) -> Result<(), ShaderFault> {
    if bytes <= PACK_KIB << 10 {
        return Ok(());
    }
    let cause = format_args!(
        "its shaders, each joined to what it includes, pass the limit of {} MiB",
        PACK_KIB >> 10
    );
    Err(ShaderFault::new(pack, cause))
}

pub fn check_input_count(count: usize) -> Result<(), String> {
    const MOST_DECLARED: usize = 32;
    if count > MOST_DECLARED {
        return Err(format!(
            "a shader may declare {MOST_DECLARED} textures and buffers, and read {MOST_INPUTS}"
        ));
    }
    Ok(())
}

pub fn check_types(module: &Module) -> Result<(), Refusal> {
    match oversized_type(module) {
        Some(span) => {
            Err((span, format!("an array or struct is larger than the limit of {TYPE_KIB} KiB")))
        }
        None => Ok(()),
    }
}

/// A function's cost with everything that it calls copied into it.
#[derive(Clone, Copy)]
struct Inlined {
    expressions: u64,
    depth: u64,
    array_bytes: u64,
}

/// For a valid module, in which a function comes after all that it calls.
pub fn check_calls(module: &Module) -> Result<(), Refusal> {
    let array_bytes = |ty: naga::Handle<naga::Type>| match &module.types[ty].inner {
        large @ (TypeInner::Array { .. } | TypeInner::Struct { .. }) => {
            // Small ones live in registers.
            u64::from(large.size(module.to_ctx())).checked_sub(256).map_or(0, |over| over + 256)
        }
        _ => 0,
    };
    let too_many_arrays =
        || format!("variable arrays come to more than the limit of {VARIABLE_ARRAYS_KIB} KiB");
    let mut private_bytes = 0;
    for (handle, global) in module.global_variables.iter().filter(|it| it.1.binding.is_none()) {
        private_bytes += array_bytes(global.ty);
        if private_bytes > VARIABLE_ARRAYS_KIB << 10 {
            return Err((module.global_variables.get_span(handle), too_many_arrays()));
        }
    }
    let mut costs: Vec<Inlined> = Vec::new();
    for function in functions(module) {
        // One that was read from SPIR-V begins with every constant and global of the module.
        let worked_out = function.expressions.iter().filter(|(_, it)| !it.needs_pre_emit());
        let mut cost = Inlined { expressions: worked_out.count() as u64, depth: 1, array_bytes: 0 };
        for (handle, local) in function.local_variables.iter() {
            cost.array_bytes += array_bytes(local.ty);
            if cost.array_bytes > VARIABLE_ARRAYS_KIB << 10 {
                return Err((function.local_variables.get_span(handle), too_many_arrays()));
            }
        }
        let own_arrays = cost.array_bytes;
        for (statement, span) in statements(&function.body) {
            let Statement::Call { function, .. } = statement else { continue };
            let callee = costs[function.index()];
            cost.expressions += callee.expressions;
            cost.depth = cost.depth.max(callee.depth + 1);
            cost.array_bytes = cost.array_bytes.max(own_arrays + callee.array_bytes);
            let excess = if cost.depth > CALL_DEPTH {
                format!("calls nest deeper than the limit of {CALL_DEPTH}")
            } else if cost.expressions > INLINED_EXPRESSIONS {
                format!(
                    "with each call written out, this passes the limit of {INLINED_EXPRESSIONS} \
                     expressions; use a loop"
                )
            } else if cost.array_bytes > VARIABLE_ARRAYS_KIB << 10 {
                too_many_arrays()
            } else {
                continue;
            };
            return Err((span, excess));
        }
        costs.push(cost);
    }
    Ok(())
}

/// The entry points come last.
pub fn functions(module: &Module) -> impl Iterator<Item = &Function> {
    let entry_points = module.entry_points.iter().map(|it| &it.function);
    module.functions.iter().map(|(_, function)| function).chain(entry_points)
}

/// Those in nested blocks too.
pub fn statements(body: &Block) -> Vec<(&Statement, Span)> {
    let (mut found, mut blocks) = (Vec::new(), vec![body]);
    while let Some(block) = blocks.pop() {
        for (statement, &span) in block.span_iter() {
            found.push((statement, span));
            match statement {
                Statement::Block(inner) => blocks.push(inner),
                Statement::If { accept, reject, .. } => blocks.extend([reject, accept]),
                Statement::Loop { body, continuing, .. } => blocks.extend([continuing, body]),
                Statement::Switch { cases, .. } => blocks.extend(cases.iter().map(|it| &it.body)),
                _ => {}
            }
        }
    }
    found
}

/// Where such a type is declared or first built, if naga knows.
fn oversized_type(module: &Module) -> Option<Span> {
    let is_oversized =
        |inner: &TypeInner| inner.try_size(module.to_ctx()).is_none_or(|it| it > TYPE_KIB << 10);
    let (found, _) = module.types.iter().find(|(_, it)| is_oversized(&it.inner))?;
    let arenas = functions(module).map(|it| &it.expressions).chain([&module.global_expressions]);
    let built = arenas.flat_map(|arena| {
        let zeros = arena.iter().filter(|(_, it)| **it == Expression::ZeroValue(found));
        zeros.map(|(handle, _)| arena.get_span(handle))
    });
    let locals = functions(module).flat_map(|it| {
        let locals = it.local_variables.iter().filter(|(_, local)| local.ty == found);
        locals.map(|(handle, _)| it.local_variables.get_span(handle))
    });
    let globals = module.global_variables.iter().filter(|(_, global)| global.ty == found);
    let globals = globals.map(|(handle, _)| module.global_variables.get_span(handle));
    Some(globals.chain(locals).chain(built).next().unwrap_or(module.types.get_span(found)))
}
