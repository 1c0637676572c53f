//! The screen's shorthand, as it should be said.

use rules::content::Skill;

const SYMBOLS: [(&str, &str); 10] = [
    (", · ", ", "),
    (" · ", ", "),
    (" → ", " to "),
    ("→", "to "),
    ("−", "minus "),
    (" »", ""),
    (" / ", " or "),
    (", … ", " and others, "),
    ("heat <", "heat under "),
    ("Click ", "Choose "),
];

pub fn spelt_out(text: &str) -> String {
    let mut text = text.to_owned();
    for (symbol, words) in SYMBOLS {
        text = text.replace(symbol, words);
    }
    let mut said: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        let core = word.trim_end_matches(['.', ',', ':', ';', '?', '!', ')']);
        let follows_a_number =
            said.last().is_some_and(|it| it.ends_with(|it: char| it.is_numeric()));
        let spelt = match core {
            "s" if said.last().is_some_and(|it| it == "1") => "second".into(),
            "REQ" => "required".into(),
            "s" if follows_a_number => "seconds".into(),
            _ => word_spelt_out(core),
        };
        // The rules' card spells each skill out for itself.
        said.pop_if(|last| *last == spelt && Skill::ALL.iter().any(|it| it.in_words() == spelt));
        said.push(spelt + &word[core.len()..]);
    }
    said.join(" ")
}

fn word_spelt_out(word: &str) -> String {
    let is_a_number = |text: &str| {
        !text.is_empty() && text.chars().all(|it| it.is_ascii_digit() || ",.$".contains(it))
    };
    for (mark, between) in [('–', " to "), ('/', " of ")] {
        if let Some((one, other)) = word.split_once(mark)
            && is_a_number(one.trim_start_matches('+'))
            && is_a_number(other)
        {
            return word_spelt_out(one) + between + &word_spelt_out(other);
        }
    }
    if let Some((sign, amount)) = word.split_once('$').filter(|it| is_a_number(it.1)) {
        return format!("{sign}{amount} dollars");
    }
    if let Some(factor) = word.strip_prefix('×').filter(|it| is_a_number(it)) {
        return format!("times {factor}");
    }
    if let Some(factor) = word.strip_suffix('×').filter(|it| is_a_number(it)) {
        return format!("{factor} times");
    }
    for skill in Skill::ALL {
        match word.strip_prefix(&skill.to_string()) {
            Some("") => return skill.in_words().into(),
            Some(rating) if is_a_number(rating) => return format!("{} {rating}", skill.in_words()),
            Some(rest) if rest.starts_with('+') => {
                return format!("{} and {}", skill.in_words(), word_spelt_out(&rest[1..]));
            }
            _ => {}
        }
    }
    word.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shorthand_is_spelt_out_and_prose_is_left_alone() {
        for (written, said) in [
            (
                "Clean, $1,187, there in 16–21 s.",
                "Clean, 1,187 dollars, there in 16 to 21 seconds.",
            ),
            ("STH3 · TCH+MED, heat −3", "stealth 3, tech and medical, heat minus 3"),
            ("$0/3,500 at 1.5× pays ×2", "0 dollars of 3,500 at 1.5 times pays times 2"),
            ("Click the card. Click.", "Choose the card. Click."),
            ("MEDIUM, and/or Zoë's $", "MEDIUM, and/or Zoë's $"),
        ] {
            assert_eq!(spelt_out(written), said);
        }
    }
}
