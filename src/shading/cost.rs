//! Estimates how many instructions a fragment shader runs for one pixel, from its text alone.
//!
//! The dearer side of each branch is counted, and each loop runs to its limit.

use std::collections::HashMap;

use naga::valid::{Capabilities, FunctionInfo, ValidationFlags, Validator};
use naga::{
    BinaryOperator as Operator, Block, Expression, Function, Handle, Literal, LocalVariable,
    MathFunction as Math, Module, Statement, TypeInner,
};

/// For a loop whose limit is not a constant.
const USUAL_TRIPS: f64 = 32.0;
/// Reading the varyings, and writing the colour.
const OVERHEAD: f64 = 10.0;
const TEXTURE_READ: f64 = 8.0;

/// `None` if the module is not valid, or has no such entry point.
pub fn instructions(module: &Module, entry_point: &str) -> Option<f64> {
    let info = Validator::new(ValidationFlags::all(), Capabilities::all()).validate(module).ok()?;
    // A function comes after all that it calls.
    let mut of_functions = Vec::new();
    for (handle, function) in module.functions.iter() {
        let cost = Count::new(module, function, &info[handle], &of_functions).of(&function.body);
        of_functions.push(cost);
    }
    let index = module.entry_points.iter().position(|it| it.name == entry_point)?;
    let function = &module.entry_points[index].function;
    let mut count = Count::new(module, function, info.get_entry_point(index), &of_functions);
    Some(OVERHEAD + count.of(&function.body))
}

struct Count<'a> {
    module: &'a Module,
    function: &'a Function,
    info: &'a FunctionInfo,
    of_functions: &'a [f64],
    /// The constant that each variable was last given.
    starts: HashMap<Handle<LocalVariable>, f64>,
}

impl<'a> Count<'a> {
    fn new(
        module: &'a Module,
        function: &'a Function,
        info: &'a FunctionInfo,
        of_functions: &'a [f64],
    ) -> Self {
        let mut count = Self { module, function, info, of_functions, starts: HashMap::new() };
        for (handle, local) in function.local_variables.iter() {
            let start = local.init.and_then(|it| count.number(it));
            count.starts.insert(handle, start.unwrap_or(0.0));
        }
        count
    }

    fn of(&mut self, block: &Block) -> f64 {
        let mut total = 0.0;
        for statement in block {
            total += match statement {
                Statement::Emit(range) => range.clone().map(|it| self.of_expression(it)).sum(),
                Statement::Block(inner) => self.of(inner),
                Statement::If { accept, reject, .. } => 1.0 + self.of(accept).max(self.of(reject)),
                Statement::Switch { cases, .. } => {
                    cases.iter().map(|case| self.of(&case.body)).fold(0.0, f64::max)
                }
                Statement::Loop { body, continuing, .. } => {
                    let trips = self.trips(&[body, continuing]).unwrap_or(USUAL_TRIPS);
                    trips * (self.of(body) + self.of(continuing))
                }
                Statement::Call { function, .. } => self.of_functions[function.index()],
                Statement::Store { pointer, value } => {
                    if let Some(start) = self.variable(*pointer).zip(self.number(*value)) {
                        self.starts.extend([start]);
                    }
                    0.0
                }
                _ => 0.0,
            };
        }
        total
    }

    fn of_expression(&self, handle: Handle<Expression>) -> f64 {
        let width = self.width(handle);
        match self.function.expressions[handle] {
            Expression::Binary { op: Operator::Multiply, left, right } => {
                // Most fuse with an addition.
                0.5 * self.width(left).max(self.width(right))
            }
            Expression::Binary { op: Operator::Divide | Operator::Modulo, .. } => 1.5 * width,
            Expression::Binary { .. } => 0.75 * width,
            Expression::Select { .. } | Expression::As { .. } | Expression::Derivative { .. } => {
                width
            }
            Expression::ImageSample { .. } | Expression::ImageLoad { .. } => TEXTURE_READ,
            Expression::Math { fun, arg, .. } => weight(fun) * self.width(arg).max(width),
            _ => 0.0,
        }
    }

    /// How many numbers it holds.
    fn width(&self, handle: Handle<Expression>) -> f64 {
        match *self.info[handle].ty.inner_with(&self.module.types) {
            TypeInner::Vector { size, .. } => f64::from(size as u8),
            TypeInner::Matrix { columns, rows, .. } => f64::from(columns as u8 * rows as u8),
            _ => 1.0,
        }
    }

    /// If the loop compares a variable with a constant, and moves it by another.
    fn trips(&self, blocks: &[&Block]) -> Option<f64> {
        let (mut limits, mut strides) = (Vec::new(), HashMap::new());
        let mut blocks = blocks.to_vec();
        while let Some(block) = blocks.pop() {
            for statement in block {
                match statement {
                    Statement::Block(inner) => blocks.push(inner),
                    Statement::If { accept, reject, .. } => blocks.extend([accept, reject]),
                    Statement::Emit(range) => {
                        limits.extend(range.clone().filter_map(|it| self.limit(it)))
                    }
                    Statement::Store { value, .. } => strides.extend(self.stride(*value)),
                    _ => {}
                }
            }
        }
        let trips = limits.iter().filter_map(|(variable, limit)| {
            Some(((limit - self.starts[variable]) / strides.get(variable)?).abs().ceil())
        });
        trips.filter(|trips| trips.is_finite()).reduce(f64::max)
    }

    fn limit(&self, handle: Handle<Expression>) -> Option<(Handle<LocalVariable>, f64)> {
        use Operator::{Greater, GreaterEqual, Less, LessEqual};

        match self.function.expressions[handle] {
            Expression::Binary { op: Less | LessEqual | Greater | GreaterEqual, left, right } => {
                let counter = self.variable(left).or(self.stride(left).map(|it| it.0));
                counter.zip(self.number(right))
            }
            _ => None,
        }
    }

    fn stride(&self, handle: Handle<Expression>) -> Option<(Handle<LocalVariable>, f64)> {
        match self.function.expressions[handle] {
            Expression::Binary { op: Operator::Add | Operator::Subtract, left, right } => {
                self.variable(left).zip(self.number(right))
            }
            _ => None,
        }
    }

    fn variable(&self, handle: Handle<Expression>) -> Option<Handle<LocalVariable>> {
        match self.function.expressions[handle] {
            Expression::LocalVariable(variable) => Some(variable),
            Expression::Load { pointer } => self.variable(pointer),
            _ => None,
        }
    }

    fn number(&self, handle: Handle<Expression>) -> Option<f64> {
        let mut expression = &self.function.expressions[handle];
        if let Expression::Constant(constant) = expression {
            expression = &self.module.global_expressions[self.module.constants[*constant].init];
        }
        match *expression {
            Expression::Literal(Literal::F32(number)) => Some(number.into()),
            Expression::Literal(Literal::I32(number)) => Some(number.into()),
            Expression::Literal(Literal::U32(number)) => Some(number.into()),
            _ => None,
        }
    }
}

/// Instructions for each number that the function works on.
fn weight(function: Math) -> f64 {
    match function {
        // These are flags on another instruction.
        Math::Abs | Math::Saturate => 0.0,
        Math::Clamp | Math::Mix | Math::Step | Math::Sign | Math::Length | Math::Cross => 2.0,
        Math::Sin | Math::Cos | Math::Exp | Math::Log | Math::Sqrt | Math::InverseSqrt => 2.0,
        Math::Normalize | Math::Distance | Math::Reflect | Math::Pow => 3.0,
        Math::SmoothStep | Math::Tan | Math::Tanh | Math::Refract => 6.0,
        Math::Asin | Math::Acos | Math::Atan | Math::Atan2 => 20.0,
        _ => 1.0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(body: &str) -> f64 {
        let text = format!(
            "@fragment fn fs_main(@builtin(position) at: vec4f) -> @location(0) vec4f {{
                var sum = at; {body} return sum; }}"
        );
        instructions(&naga::front::wgsl::parse_str(&text).unwrap(), "fs_main").unwrap() - OVERHEAD
    }

    #[test]
    fn loops_run_to_their_limits_and_a_branch_costs_its_dearer_side() {
        let work = "sum = sin(sum);";
        let trip = of(&format!("for (var i = 0; i < 1; i++) {{ {work} }}"));
        assert!(trip > of(work));
        assert_eq!(of(&format!("for (var i = -4; i < 96; i += 2) {{ {work} }}")), 50.0 * trip);
        assert_eq!(
            of(&format!("for (var i = 0.0; i < at.x; i += 1.0) {{ {work} }}")),
            USUAL_TRIPS * trip
        );
        let branch = |other| of(&format!("if at.x > 1.0 {{ {work} {work} }} else {{ {other} }}"));
        assert_eq!(branch(work), branch(""));
    }
}
