//! Measures a document as usvg will expand it, with every copy and clip written out in full.
//!
//! Only what the picture refers to is followed, so the unused things that drawing programs leave in
//! a file cost little and are never refused.

use std::collections::BTreeMap;

use resvg::usvg::roxmltree::{Document, Node};
use simplecss::{AttributeOperator, PseudoClass, StyleSheet};

use super::TOO_MUCH_WORK;

/// In bytes of attributes, with [`AN_ELEMENT`] for each element.
const MOST_WORK: usize = 2 << 20;
const AN_ELEMENT: usize = 100;
const DEEPEST: usize = 64;
/// Matching takes the document's depth to the power of this.
const MOST_PARTS_OF_A_SELECTOR: usize = 3;
/// An arc is cut into more curves the larger it is.
const LARGEST_FIGURE: f64 = 1e7;
const GEOMETRY: [&str; 7] = ["d", "r", "rx", "ry", "width", "height", "viewBox"];

/// These need fonts or other files, or have no bound on their work.
const REFUSED: [&str; 6] = ["text", "image", "filter", "mask", "pattern", "marker"];
/// These draw nothing unless something refers to them.
const DEFINITIONS: [&str; 7] =
    ["defs", "symbol", "clipPath", "filter", "mask", "pattern", "marker"];

struct Walk<'a> {
    by_id: BTreeMap<&'a str, Vec<Node<'a, 'a>>>,
    styles: StyleSheet<'a>,
    /// `inherit` lets an element take its parent's clip as its own too.
    may_inherit: bool,
    work: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Drawn,
    /// Within a definition that nothing on the way here has referred to.
    Unused,
}

pub fn check(document: &Document) -> Result<(), String> {
    let mut walk =
        Walk { by_id: BTreeMap::new(), styles: StyleSheet::new(), may_inherit: false, work: 0 };
    for node in document.descendants() {
        if let Some(id) = node.attribute("id") {
            walk.by_id.entry(id).or_default().push(node);
        }
        if node.is_text() && node.parent().is_some_and(|it| it.tag_name().name() == "style") {
            walk.styles.parse_more(node.text().unwrap_or_default());
        }
        let mut texts = node.attributes().map(|it| it.value()).chain(node.text());
        walk.may_inherit |= texts.any(|text| text.contains("inherit"));
    }
    for rule in &walk.styles.rules {
        let selector = rule.selector.to_string();
        let parts = selector.split_whitespace().filter(|part| !matches!(*part, ">" | "+"));
        if parts.count() > MOST_PARTS_OF_A_SELECTOR {
            return Err(format!(
                "the selector `{selector:.40}` is too long; save its styles inline"
            ));
        }
    }
    walk.visit(document.root_element(), Role::Drawn, &[], 0)
}

impl<'a> Walk<'a> {
    /// `inherited` are the ids that its parent's properties refer to.
    fn visit(
        &mut self,
        element: Node<'a, 'a>,
        role: Role,
        inherited: &[&'a str],
        depth: usize,
    ) -> Result<(), String> {
        if depth > DEEPEST {
            return Err(format!("its groups, clips and copies nest more than {DEEPEST} deep"));
        }
        let name = element.tag_name().name();
        if role == Role::Drawn && REFUSED.contains(&name) && !is_empty_text(element) {
            return Err(format!("a portrait cannot hold <{name}>; turn it into paths"));
        }
        let mut properties = self.ids_in_properties(element, depth)?;
        if self.may_inherit {
            properties.extend(inherited);
            properties.sort();
            properties.dedup();
        }
        let mut ids = if role == Role::Drawn { properties.clone() } else { Vec::new() };
        // A copy is made even where it is not drawn.
        if role == Role::Drawn || name == "use" {
            let links = element.attributes().filter(|it| it.name() == "href");
            ids.extend(links.filter_map(|link| link.value().trim().strip_prefix('#')));
        }
        for id in ids {
            for target in self.by_id.get(id).cloned().unwrap_or_default() {
                let passed_on = if name == "use" { &properties[..] } else { &[] };
                self.visit(target, role, passed_on, depth + 1)?;
            }
        }
        for child in element.children().filter(Node::is_element) {
            let is_a_definition = DEFINITIONS.contains(&child.tag_name().name());
            let role = if is_a_definition { Role::Unused } else { role };
            self.visit(child, role, &properties, depth + 1)?;
        }
        Ok(())
    }

    /// It also counts the work of reading them.
    fn ids_in_properties(
        &mut self,
        element: Node<'a, 'a>,
        depth: usize,
    ) -> Result<Vec<&'a str>, String> {
        self.work += AN_ELEMENT + self.styles.rules.len() * depth;
        if self.work > MOST_WORK {
            return Err(TOO_MUCH_WORK.into());
        }
        let mut values = Vec::new();
        for attribute in element.attributes() {
            if GEOMETRY.contains(&attribute.name()) {
                check_figures(attribute.name(), attribute.value())?;
            }
            values.push(attribute.value());
        }
        for rule in &self.styles.rules {
            if rule.selector.matches(&Element(element)) {
                values.extend(rule.declarations.iter().map(|declaration| declaration.value));
            }
        }
        let mut ids = Vec::new();
        for value in values {
            self.work += value.len() + 1;
            for reference in value.split("url(").skip(1) {
                let address = reference.split(')').next().unwrap_or_default();
                ids.extend(address.trim_matches([' ', '\t', '\n', '"', '\'']).strip_prefix('#'));
            }
        }
        Ok(ids)
    }
}

fn is_empty_text(element: Node) -> bool {
    let mut texts = element.descendants().filter(Node::is_text).filter_map(|node| node.text());
    element.tag_name().name() == "text" && texts.all(|text| text.trim().is_empty())
}

fn check_figures(name: &str, value: &str) -> Result<(), String> {
    let is_too_large = |figure: f64| figure.abs() > LARGEST_FIGURE;
    let is_refused = match name {
        "d" => {
            svgtypes::PathParser::from(value).map_while(Result::ok).any(|segment| match segment {
                svgtypes::PathSegment::EllipticalArc { rx, ry, .. } => {
                    is_too_large(rx) || is_too_large(ry) || is_too_large(rx / ry) && ry != 0.0
                }
                _ => false,
            })
        }
        _ => svgtypes::LengthListParser::from(value).map_while(Result::ok).any(|length| {
            let is_of_a_font =
                matches!(length.unit, svgtypes::LengthUnit::Em | svgtypes::LengthUnit::Ex);
            is_too_large(length.number) || (is_of_a_font && name.starts_with('r'))
        }),
    };
    if is_refused { Err(format!("a figure in its `{name}` is too large")) } else { Ok(()) }
}

struct Element<'a>(Node<'a, 'a>);

impl simplecss::Element for Element<'_> {
    fn parent_element(&self) -> Option<Self> {
        self.0.parent_element().map(Self)
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        self.0.prev_sibling_element().map(Self)
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.0.tag_name().name() == name
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator) -> bool {
        self.0.attribute(name).is_some_and(|value| operator.matches(value))
    }

    /// Matching too much only counts more work.
    fn pseudo_class_matches(&self, _: PseudoClass) -> bool {
        true
    }
}
