//! Refuses GLSL whose macros would expand past all reason, without expanding them.

use std::collections::BTreeMap;

use frame::ShaderFault;

use super::joined::Joined;
use super::tokens::{self, Language, Token};

const MOST_TOKENS: usize = 200_000;
const DEEPEST: usize = 64;
/// A bracket that a macro leaves open counts as this many tokens, which bounds their nesting too.
const OPEN_BRACKET: usize = 100;

struct Macro<'a> {
    /// `None` for a macro that takes no brackets.
    parameters: Option<Vec<&'a str>>,
    body: &'a [Token<'a>],
}

#[derive(Default)]
struct Expansion<'a> {
    macros: BTreeMap<&'a str, Macro<'a>>,
    /// The macros being expanded. None expands within itself.
    active: Vec<&'a str>,
    /// Tokens looked at so far.
    work: usize,
}

struct TooLarge;

pub fn check(joined: &Joined) -> Result<(), ShaderFault> {
    let all = tokens::split(&joined.text, Language::Glsl);
    let is_on_one_line = |before: &Token, after: &Token| {
        before.text == "\\" || !joined.text[before.end()..after.at].contains('\n')
    };
    let lines: Vec<_> = all.chunk_by(is_on_one_line).collect();
    let is_a_definition =
        |line: &[Token]| line.len() > 2 && line[0].text == "#" && line[1].text == "define";
    let (mut expansion, mut total) = (Expansion::default(), 0);
    let mut start = 0;
    for run in lines.chunk_by(|one, next| !is_a_definition(one) && !is_a_definition(next)) {
        let run = &all[start..start + run.iter().map(|line| line.len()).sum::<usize>()];
        start += run.len();
        if is_a_definition(run) {
            expansion.define(&run[2..]);
            continue;
        }
        match expansion.size(run, &[]) {
            Ok(size) if total + size <= MOST_TOKENS => total += size,
            _ => {
                let first_use = run.iter().find(|it| expansion.macros.contains_key(it.text));
                let cause = format_args!("macros expand past the limit of {MOST_TOKENS} tokens");
                return Err(joined.fault(first_use.map(|it| (it.at..it.end()).into()), cause));
            }
        }
    }
    Ok(())
}

impl<'a> Expansion<'a> {
    fn define(&mut self, definition: &'a [Token<'a>]) {
        let (name, rest) = (definition[0], &definition[1..]);
        let takes_brackets = rest.first().is_some_and(|it| it.text == "(" && it.at == name.end());
        let new = match rest.iter().position(|it| it.text == ")") {
            Some(close) if takes_brackets => {
                let names = rest[..close].iter().filter(|it| it.is_name()).map(|it| it.text);
                Macro { parameters: Some(names.collect()), body: &rest[close + 1..] }
            }
            _ => Macro { parameters: None, body: rest },
        };
        self.macros.insert(name.text, new);
    }

    /// In tokens, once expanded. `arguments` has the size of each parameter in scope.
    fn size(
        &mut self,
        mut rest: &'a [Token<'a>],
        arguments: &[(&str, usize)],
    ) -> Result<usize, TooLarge> {
        let mut size = 0;
        while let Some(token) = rest.split_off_first() {
            self.work += 1;
            size += match arguments.iter().find(|(name, _)| *name == token.text) {
                Some((_, size)) => *size,
                None => self.size_of_use(token.text, &mut rest, arguments)?,
            };
            if size > MOST_TOKENS || self.work > 4 * MOST_TOKENS || self.active.len() > DEEPEST {
                return Err(TooLarge);
            }
        }
        Ok(size)
    }

    /// Takes a macro's arguments from the front of `rest`.
    fn size_of_use(
        &mut self,
        name: &'a str,
        rest: &mut &'a [Token<'a>],
        outer: &[(&str, usize)],
    ) -> Result<usize, TooLarge> {
        let found = self.macros.get(name).filter(|_| !self.active.contains(&name));
        let Some(Macro { parameters, body }) = found else { return Ok(1) };
        let (parameters, body) = (parameters.clone(), *body);
        let mut arguments = Vec::new();
        if let Some(parameters) = parameters {
            for (parameter, argument) in parameters.into_iter().zip(take_arguments(rest)) {
                arguments.push((parameter, self.size(argument, outer)?));
            }
        }
        self.active.push(name);
        let size = self.size(body, &arguments)?;
        self.active.pop();
        let count = |marks: &str| body.iter().filter(|it| marks.contains(it.text)).count();
        Ok(size + OPEN_BRACKET * count("([{").saturating_sub(count(")]}")))
    }
}

fn take_arguments<'a>(rest: &mut &'a [Token<'a>]) -> Vec<&'a [Token<'a>]> {
    let (mut arguments, mut start, mut depth) = (Vec::new(), 1, 0);
    for (index, token) in rest.iter().enumerate() {
        match token.text {
            "(" => depth += 1,
            _ if depth == 0 => break,
            ")" if depth > 1 => depth -= 1,
            "," | ")" if depth == 1 => {
                arguments.push(&rest[start..index]);
                start = index + 1;
                if token.text == ")" {
                    *rest = &rest[start..];
                    break;
                }
            }
            _ => {}
        }
    }
    arguments
}
