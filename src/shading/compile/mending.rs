//! Rewrites what is right in a shader's own language, but that naga or some driver refuses.

use naga::valid::{FunctionInfo, ModuleInfo};
use naga::{
    Arena, BinaryOperator, Block, Expression, Function, Handle, Literal, Module, ScalarKind, Span,
    Statement, Type, TypeInner, UniqueArena, VectorSize,
};

/// naga wants a value even from an end that cannot be reached, as after an `if` whose sides both return.
pub fn return_zero_at_the_end(module: &mut Module) {
    for (_, function) in module.functions.iter_mut() {
        let Function { result: Some(result), expressions, body, .. } = function else { continue };
        let zero = expressions.append(Expression::ZeroValue(result.ty), Span::UNDEFINED);
        naga::proc::ensure_block_returns(body);
        for_each_block(body, &mut |block| {
            for statement in block.iter_mut() {
                if let Statement::Return { value: missing @ None } = statement {
                    *missing = Some(zero);
                }
            }
        });
    }
}

/// DX12's compiler cannot write to a vector at a computed index, so `v[i] = x` becomes a `select` for
/// each component. `info` is stale afterwards.
pub fn spell_out_indexed_writes(module: &mut Module, info: &ModuleInfo) {
    for (handle, function) in module.functions.iter_mut() {
        spell_out_in(function, &info[handle], &module.types);
    }
    for (index, entry_point) in module.entry_points.iter_mut().enumerate() {
        spell_out_in(&mut entry_point.function, info.get_entry_point(index), &module.types);
    }
}

struct IndexedWrite {
    /// A pointer.
    vector: Handle<Expression>,
    size: VectorSize,
    index: Handle<Expression>,
    is_index_signed: bool,
    value: Handle<Expression>,
}

fn spell_out_in(function: &mut Function, info: &FunctionInfo, types: &UniqueArena<Type>) {
    let expressions = &mut function.expressions;
    for_each_block(&mut function.body, &mut |block| {
        for (statement, span) in block.span_iter_mut() {
            if let Some(write) = IndexedWrite::of(statement, expressions, info, types) {
                let span = span.copied().unwrap_or_default();
                *statement = Statement::Block(write.spelt_out(expressions, span));
            }
        }
    });
}

impl IndexedWrite {
    fn of(
        statement: &Statement,
        expressions: &Arena<Expression>,
        info: &FunctionInfo,
        types: &UniqueArena<Type>,
    ) -> Option<Self> {
        let &Statement::Store { pointer, value } = statement else { return None };
        let Expression::Access { base, index } = expressions[pointer] else { return None };
        if matches!(expressions[index], Expression::Literal(_) | Expression::Constant(_)) {
            return None;
        }
        let pointee = info[base].ty.inner_with(types).pointer_base_type()?;
        let &TypeInner::Vector { size, .. } = pointee.inner_with(types) else { return None };
        let is_index_signed = info[index].ty.inner_with(types).scalar_kind()? == ScalarKind::Sint;
        Some(Self { vector: base, size, index, is_index_signed, value })
    }

    fn spelt_out(&self, expressions: &mut Arena<Expression>, span: Span) -> Block {
        let mut block = Block::new();
        for index in 0..self.size as u32 {
            let literal =
                if self.is_index_signed { Literal::I32(index as i32) } else { Literal::U32(index) };
            let right = expressions.append(Expression::Literal(literal), span);
            let first_emitted = expressions.len();
            let mut add = |expression| expressions.append(expression, span);
            let pointer = add(Expression::AccessIndex { base: self.vector, index });
            let reject = add(Expression::Load { pointer });
            let condition =
                add(Expression::Binary { op: BinaryOperator::Equal, left: self.index, right });
            let value = add(Expression::Select { condition, accept: self.value, reject });
            block.push(Statement::Emit(expressions.range_from(first_emitted)), span);
            block.push(Statement::Store { pointer, value }, span);
        }
        block
    }
}

/// The innermost first, so that `visit` never sees a block that it has added.
fn for_each_block(block: &mut Block, visit: &mut impl FnMut(&mut Block)) {
    for statement in block.iter_mut() {
        match statement {
            Statement::Block(inner) => for_each_block(inner, visit),
            Statement::If { accept: first, reject: second, .. }
            | Statement::Loop { body: first, continuing: second, .. } => {
                for_each_block(first, visit);
                for_each_block(second, visit);
            }
            Statement::Switch { cases, .. } => {
                for case in cases {
                    for_each_block(&mut case.body, visit);
                }
            }
            _ => {}
        }
    }
    visit(block);
}
