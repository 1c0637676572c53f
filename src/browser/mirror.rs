//! The game's reading, as `web/mirror.js` takes it.

use game::reader::Reading;
use serde_json::{Value, json};
use ui::{Item, Role};

pub fn to_json(Reading { items, cursor, announcement, .. }: &Reading) -> String {
    let items: Vec<_> =
        items.iter().map(|(key, item)| json!([key, item.name, attributes(item)])).collect();
    let announcement = json!({
        "number": announcement.number,
        "words": announcement.words,
        "isUrgent": announcement.is_urgent,
    });
    json!({"items": items, "cursor": cursor, "announcement": announcement}).to_string()
}

fn attributes(item: &Item) -> Value {
    let mut attributes = match item.role {
        Role::Heading => json!({"role": "heading", "aria-level": 2}),
        Role::Text => json!({"role": "note", "aria-roledescription": "text"}),
        Role::Button => json!({"role": "button", "aria-disabled": item.id.is_none()}),
        Role::Choice { is_chosen } | Role::Tab { is_chosen } => {
            json!({"role": "radio", "aria-checked": is_chosen})
        }
        Role::Slider { percent } => json!({"role": "slider", "aria-valuenow": percent}),
    };
    attributes["aria-label"] = item.name.as_str().into();
    attributes["aria-description"] = item.detail.as_str().into();
    attributes
}
