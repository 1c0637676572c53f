//! Makes a pack of the JSON that Shadertoy exports: a GLSL file for each tab, with directives for its channels.

use std::fmt::Write;
use std::sync::Arc;

use frame::{Bitmap, PackFiles, ShaderFault};
use serde::Deserialize;
use serde_json::Value;

const IMAGE: &str = "Image.glsl";
const COMMON: &str = "Common.glsl";
/// One black pixel, for a channel with nothing in it.
const NOTHING: &str = "nothing.png";
const CHANNELS: usize = 4;
const MOST_TABS: usize = 8;

#[derive(Deserialize)]
struct Export {
    #[serde(default)]
    info: Info,
    renderpass: Vec<Tab>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Info {
    name: String,
    username: String,
    description: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Tab {
    name: String,
    #[serde(rename = "type")]
    kind: String,
    code: String,
    inputs: Vec<Port>,
    outputs: Vec<Port>,
}

/// The site and its API have different names for two fields.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Port {
    id: Value,
    channel: usize,
    #[serde(rename = "type", alias = "ctype")]
    kind: String,
    #[serde(alias = "src")]
    filepath: String,
    sampler: Sampler,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Sampler {
    filter: String,
    wrap: String,
}

/// `has_picture` says whether a PNG of that name lies beside the export.
pub fn unpack(
    json: &str,
    has_picture: impl Fn(&str) -> bool,
    pack: &mut PackFiles,
) -> Result<(), String> {
    let export = parse(json)?;
    let mut buffers: Vec<_> = export.tabs("buffer").collect();
    buffers.sort_by_key(|tab| &tab.name);
    let mut tabs = Vec::new();
    for (position, &tab) in buffers.iter().enumerate() {
        let letter = tab.letter().unwrap_or(char::from(b'E' + position as u8));
        tabs.push((format!("Buffer {letter}.glsl"), tab));
    }
    pack.buffer_order = tabs.iter().map(|(file, _)| file.clone()).collect();
    tabs.push((IMAGE.into(), export.tabs("image").next().ok_or("it has no Image tab")?));

    let common = export.tabs("common").next().filter(|tab| !tab.code.trim().is_empty());
    for (file, tab) in &tabs {
        // The directives come last, so that lines are numbered as on the site.
        let mut text = format!("{}\n\n", tab.code.replace("\r\n", "\n"));
        if common.is_some() {
            let _ = writeln!(text, "// @include {COMMON}");
        }
        for channel in 0..CHANNELS {
            let input = tab.inputs.iter().find(|input| input.channel == channel);
            let (directive, lack) = wire(channel, input, &tabs, &has_picture);
            let _ = writeln!(text, "// {directive}");
            pack.warnings.extend(lack.map(|it| ShaderFault::new(file, it)));
        }
        if file == IMAGE {
            text += &export.info.directives();
        }
        pack.texts.insert(file.clone(), Ok(text));
    }
    if let Some(common) = common {
        pack.texts.insert(COMMON.into(), Ok(common.code.replace("\r\n", "\n")));
    }
    if export.tabs("sound").next().is_some() {
        pack.warnings.push(ShaderFault::new(IMAGE, "the Sound tab is not played"));
    }
    let black = Bitmap { pixels: [1, 1], rgba: vec![0, 0, 0, 255] };
    pack.pictures.insert(NOTHING.into(), Ok(Arc::new(black)));
    pack.post = Some(IMAGE.into());
    Ok(())
}

fn parse(json: &str) -> Result<Export, String> {
    let not_an_export = |error| format!("not a shader exported from Shadertoy: {error}");
    let whole: Value = serde_json::from_str(json).map_err(not_an_export)?;
    let shader = match whole.get("Shader").or(whole.get("shaders")).unwrap_or(&whole) {
        Value::Array(shaders) if shaders.len() == 1 => &shaders[0],
        Value::Array(shaders) => {
            return Err(format!("it holds {} shaders. Export one alone", shaders.len()));
        }
        one => one,
    };
    let export = Export::deserialize(shader).map_err(not_an_export)?;
    if export.renderpass.len() > MOST_TABS {
        return Err(format!("it has more than the limit of {MOST_TABS} tabs"));
    }
    Ok(export)
}

/// A channel's directive, and what the game lacks for it.
fn wire(
    channel: usize,
    input: Option<&Port>,
    tabs: &[(String, &Tab)],
    has_picture: impl Fn(&str) -> bool,
) -> (String, Option<String>) {
    let name = format!("iChannel{channel}");
    let nothing = format!("@texture {name} {NOTHING} nearest");
    let Some(input) = input else { return (nothing, None) };
    let options = input.sampler.options();
    let scene = format!("@scene {name} {options}");
    match input.kind.as_str() {
        "buffer" => {
            let is_its_source = |tab: &Tab| tab.outputs.iter().any(|it| it.id == input.id);
            match tabs.iter().find(|(file, tab)| file != IMAGE && is_its_source(tab)) {
                Some((file, _)) => (format!("@buffer {name} {file} 1 float32 {options}"), None),
                None => (nothing, None),
            }
        }
        "texture" => {
            let picture = input.name_as_png();
            if has_picture(&picture) {
                return (format!("@texture {name} {picture} {options}"), None);
            }
            let lack = format!(
                "{name} is one of Shadertoy's pictures, and the scene stands in for it. To use \
                 the picture, save it beside this file as {picture}"
            );
            (scene, Some(lack))
        }
        "video" | "webcam" => {
            (scene, Some(format!("{name} is a {}, and the scene stands in for it", input.kind)))
        }
        other => {
            let lack = format!("{name} is a {other:.20} input, which the game lacks, and is black");
            (nothing, Some(lack))
        }
    }
}

impl Export {
    fn tabs(&self, kind: &str) -> impl Iterator<Item = &Tab> {
        self.renderpass.iter().filter(move |tab| tab.kind == kind)
    }
}

impl Tab {
    /// A buffer is called "Buffer A" or "Buf A".
    fn letter(&self) -> Option<char> {
        self.name.chars().last().filter(|letter| ('A'..='D').contains(letter))
    }
}

impl Info {
    fn directives(&self) -> String {
        let [name, author, about] = [&self.name, &self.username, &self.description]
            .map(|text| text.lines().next().unwrap_or_default().trim_end_matches('\\'));
        format!("// @name {name}\n// @author {author}\n// @about {about}\n")
    }
}

impl Port {
    fn name_as_png(&self) -> String {
        let file = self.filepath.rsplit('/').next().unwrap_or_default();
        let stem = file.chars().take_while(|it| it.is_ascii_alphanumeric());
        stem.chain(".png".chars()).collect()
    }
}

impl Sampler {
    fn options(&self) -> String {
        let filter = ["nearest", "mipmap"].into_iter().find(|it| *it == self.filter);
        let wrap = if self.wrap == "repeat" { "repeat" } else { "clamp" };
        format!("{} {wrap}", filter.unwrap_or("linear"))
    }
}
