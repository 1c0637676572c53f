//! Refuses an SVG file that the game cannot draw, or that would take long to.
//!
//! A few bytes can stand for any amount of work, at three stages. Each stage is measured before it runs.

mod expansion;
mod painting;
#[cfg(test)]
mod tests;

use resvg::usvg::{self, roxmltree};

/// Counting the white space between elements.
const MOST_NODES: u32 = 20_000;
const MOST_BYTES_FROM_ENTITIES: usize = 1 << 20;
const TOO_MUCH_WORK: &str =
    "it would take too long to draw; flatten its clips, copies and dashes, or use fewer points";

pub fn check(svg: &str) -> Result<(), String> {
    check_entities(svg)?;
    let options = roxmltree::ParsingOptions {
        allow_dtd: true,
        nodes_limit: MOST_NODES,
        ..Default::default()
    };
    let document = match roxmltree::Document::parse_with_options(svg, options) {
        Ok(document) => document,
        Err(roxmltree::Error::NodesLimitReached) => return Err(TOO_MUCH_WORK.into()),
        Err(error) => return Err(format!("not an SVG file: {error}")),
    };
    expansion::check(&document)?;
    let tree =
        usvg::Tree::from_xmltree(&document, &usvg::Options::default(), &usvg::Resolvers::default());
    painting::check(&tree.map_err(|error| format!("not an SVG file: {error}"))?)
}

/// Illustrator names its namespaces and styles with entities, so they cannot all be refused.
fn check_entities(svg: &str) -> Result<(), String> {
    let mut longest = 0;
    for (at, _) in svg.match_indices("<!ENTITY") {
        let rest = &svg[at..];
        let Some(opening) = rest.find(['"', '\'']) else { break };
        let (quote, after) = rest[opening..].split_at(1);
        let value = after.split(quote).next().unwrap_or_default();
        if value.contains('&') {
            return Err("an XML entity in it is made of others; save it as plain SVG".into());
        }
        longest = longest.max(value.len());
    }
    if longest * svg.matches('&').count() > MOST_BYTES_FROM_ENTITIES {
        return Err(TOO_MUCH_WORK.into());
    }
    Ok(())
}
