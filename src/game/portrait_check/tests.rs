use super::*;

const DISC: &str = "<circle cx='50' cy='50' r='35'/>";

fn svg(body: &str) -> String {
    let namespaces =
        "xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink'";
    format!("<svg {namespaces} viewBox='0 0 100 100'>{body}</svg>")
}

/// Thirty definitions, each of which `level` makes from the one before.
fn doubling(first: &str, level: impl Fn(usize, usize) -> String, last: &str) -> String {
    let levels: String = (1..=30).map(|number| level(number, number - 1)).collect();
    svg(&format!("{first}{levels}{last}"))
}

#[test]
fn what_drawing_programs_save_is_accepted() {
    let illustrator = format!(
        "<!DOCTYPE svg [<!ENTITY ns 'http://ns.adobe.com/'>]>{}",
        svg(
            "<style>.a{clip-path:url(#k)}</style><g xmlns:x='&ns;'><defs><rect id='r' width='90' height='70'/></defs>\
             <clipPath id='k'><use xlink:href='#r'/></clipPath><circle class='a' r='35'/></g>"
        )
    );
    let swatches = "<defs><pattern id='p' width='4' height='4'><image href='a.png'/></pattern>\
        <pattern id='q' xlink:href='#p'/><filter id='f'/></defs><marker id='m'/>";
    for drawing in [
        illustrator,
        svg(&format!("{swatches}{DISC}")),
        svg(&format!("<text x='5' y='5'> <tspan/></text>{DISC}")),
        svg("<path d='M0 0L100 100' stroke='#fff' stroke-dasharray='2 1'/>"),
        svg(&"<path d='M1 1h1v1z'/>\n".repeat(3_000)),
    ] {
        assert_eq!(check(&drawing), Ok(()), "{drawing:.300}");
    }
}

#[test]
fn what_cannot_be_drawn_is_named() {
    let pattern = "<pattern id='p' width='4' height='4'/>";
    for (body, name) in [
        ("<text>Ida</text>".into(), "<text>"),
        (format!("{pattern}<circle r='5' fill='url(#p)'/>"), "<pattern>"),
        (format!("{pattern}<style>circle{{fill:url('#p')}}</style>{DISC}"), "<pattern>"),
        ("<defs><image id='i'/></defs><use href='#i'/>".to_owned(), "<image>"),
    ] {
        assert!(check(&svg(&body)).unwrap_err().contains(name), "{body}");
    }
}

#[test]
fn a_small_file_that_stands_for_much_work_is_refused() {
    let square = |attributes: &str| format!("<rect width='90' height='90' {attributes}/>");
    let first_clip = format!("<clipPath id='c0'>{}</clipPath>", square(""));
    let clipped = square("clip-path='url(#c30)'");
    let many_paths =
        format!("<!DOCTYPE svg [<!ENTITY a \"{}\">]>", "<path d='M0 0h9v9z'/>".repeat(400));
    for drawing in [
        doubling(
            &first_clip,
            |this, last| {
                let child = square(&format!("clip-path='url(#c{last})'"));
                format!("<clipPath id='c{this}'>{child}{child}</clipPath>")
            },
            &clipped,
        ),
        doubling(
            &first_clip,
            |this, last| {
                let child = square(&format!("class='k{last}'"));
                format!(
                    "<style>.k{last}{{clip-path:url(#c{last})}}</style><clipPath id='c{this}'>{child}{child}</clipPath>"
                )
            },
            &clipped,
        ),
        doubling(
            &first_clip,
            |this, last| {
                let child = square("clip-path='inherit'");
                format!("<clipPath id='c{this}' clip-path='url(#c{last})'>{child}</clipPath>")
            },
            &clipped,
        ),
        doubling(
            "<defs><g id='g0'/>",
            |this, last| {
                format!("<g id='g{this}'><use href='#g{last}'/><use href='#g{last}'/></g>")
            },
            "</defs>",
        ),
        svg("<path d='M0 0L100 100' stroke='#fff' stroke-width='40' stroke-dasharray='0.0002'/>"),
        svg(&format!("<path d='M0 0{}'/>", "L99 99L0 1".repeat(20_000))),
        svg("<path d='M0 0A1e200 1e200 0 1 1 9 9'/>"),
        svg("<circle r='1e37'/>"),
        svg(&format!("{}{}", "<g>".repeat(9_000), "</g>".repeat(9_000))),
        svg(&format!("<style>{}circle{{fill:red}}</style>{DISC}", "g ".repeat(20))),
        format!("{many_paths}{}", svg(&"&a;".repeat(500))),
        format!("<!DOCTYPE svg [<!ENTITY a 'x'><!ENTITY b '&a;&a;'>]>{}", svg(DISC)),
    ] {
        assert!(check(&drawing).is_err(), "{drawing:.300}");
    }
}

#[test]
fn a_mod_could_have_drawn_every_built_in_portrait() {
    let content = rules::content::Content::built_in();
    for id in content.ids_of_everyone() {
        assert_eq!(check(content.portraits.of(id)), Ok(()), "{id}");
    }
}

#[test]
fn a_mod_with_a_bad_portrait_is_refused_with_its_cause() {
    let folder = tempfile::tempdir().unwrap();
    let picture = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><image/></svg>";
    for (svg, cause) in [("a drawing", "not an SVG"), (picture, "<image>")] {
        let path = folder.path().join("portraits/blind.svg");
        crate::storage::file::write_within(&path, svg.as_bytes()).unwrap();
        assert!(crate::load_content(Some(folder.path())).unwrap_err().cause.contains(cause));
    }
}
